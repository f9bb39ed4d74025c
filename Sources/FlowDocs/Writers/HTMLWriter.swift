import FlowSupport

/// Writes a page of the static site.
struct HTMLWriter {
    let map: SiteMap
    let pictures: [Figure.Subject: [PlacedPicture]]
    let page: Page
    let appName: String

    var text: String {
        let opening = [
            "<article>", "<h1>\(Escaping.html(page.title))</h1>",
            "<p class=\"abstract\">\(Escaping.html(page.abstract))</p>",
        ]
        let body = opening + page.blocks.filter { !$0.isEmpty }.flatMap(lines) + ["</article>"]
        return HTMLFrame.site(
            title: page.id == .overview ? page.title : "\(page.title) – \(appName)", appName: appName,
            path: map.path(of: page.id), map: map, body: "<main>\n\(body.joined(separator: "\n"))\n</main>")
    }

    private func lines(of block: Block) -> [String] {
        switch block {
        case .heading(let title): ["<h2 id=\"\(FileNames.slug(title))\">\(Escaping.html(title))</h2>"]
        case .paragraph(let line): ["<p>\(text(of: line))</p>"]
        case .bullets(let lines): ["<ul>"] + lines.map { "<li>\(text(of: $0))</li>" } + ["</ul>"]
        case .steps(let lines): ["<ol>"] + lines.map { "<li>\(text(of: $0))</li>" } + ["</ol>"]
        case .table(let table): lines(of: table)
        case .figure(let figure): lines(of: figure)
        }
    }

    private func lines(of table: Table) -> [String] {
        let header = table.header.map { "<th>\(Escaping.html($0))</th>" }.joined()
        // On a phone each row becomes a list, labelled from these attributes.
        let openings = table.header.map { "<td data-label=\"\(Escaping.html($0))\">" }
        let rows = table.rows.map { row in
            "<tr>\(zip(openings, row).map { "\($0)\(text(of: $1))</td>" }.joined())</tr>"
        }
        return ["<div class=\"table\"><table>", "<thead><tr>\(header)</tr></thead>"] + rows + ["</table></div>"]
    }

    private func lines(of figure: Figure) -> [String] {
        let parts = pictures[figure.subject] ?? []
        let heading = parts.isEmpty ? [] : figure.heading.map { lines(of: .heading($0)) } ?? []
        let explorer =
            map.relative(HTMLFrame.explorerPath, from: page.id) + ExplorerData.fragment(for: figure.subject, map: map)
        return heading
            + parts.flatMap { picture in
                [
                    "<figure><div class=\"stage\" tabindex=\"0\" role=\"group\" aria-label=\"Diagram. Arrow keys pan, plus and minus zoom.\"><div class=\"drawing\">",
                    image(picture.lightPath, alt: picture.alt(in: figure), class: "light"),
                    image(picture.darkPath, alt: picture.alt(in: figure), class: "dark"),
                    "</div></div><figcaption>\(HTMLFrame.zoomButtons)"
                        + "<a href=\"\(Escaping.html(explorer))\">Open in the explorer</a></figcaption></figure>",
                ]
            }
    }

    private func image(_ path: String, alt: String, class name: String) -> String {
        "<img class=\"\(name)\" src=\"\(map.relative(path, from: page.id))\" alt=\"\(Escaping.html(alt))\">"
    }

    private func text(of line: Line) -> String {
        line.map { inline in
            switch inline {
            case .text(let text): Escaping.html(text)
            case .strong(let text): "<strong>\(Escaping.html(text.visible))</strong>"
            case .code(let text): "<code>\(Escaping.html(text))</code>"
            case .link(let text, let destination):
                "<a href=\"\(Escaping.html(map.address(of: destination, from: page.id)))\">\(Escaping.html(text.visible))</a>"
            case .anchor(let screen): "<a id=\"\(map.anchor(of: screen))\"></a>"
            case .screenshot(let screen, let alt): image(map.screenshotPath(of: screen), alt: alt, class: "screenshot")
            case .sketch(let screen, let alt):
                image(map.sketch(of: screen).lightPath, alt: alt, class: "sketch light")
                    + image(map.sketch(of: screen).darkPath, alt: alt, class: "sketch dark")
            }
        }.joined()
    }
}
