import FlowSupport

/// Writes a page as Markdown: for GitHub and MkDocs, or in DocC's dialect.
struct MarkdownWriter {
    let map: SiteMap
    let pictures: [Figure.Subject: [PlacedPicture]]
    let page: Page
    /// The pages that a DocC overview lists, which is what puts them in the sidebar.
    let siblings: [Page.ID]

    private var isDocC: Bool { map.format == .docc }

    var text: String {
        var parts = ["# \(Escaping.markdown(page.title))"]
        if isDocC && page.id == .overview && map.isCatalogRoot { parts.append("@Metadata {\n    @TechnologyRoot\n}") }
        parts.append(Escaping.markdown(page.abstract, startsLine: true))
        if isDocC { parts.append("@Comment {\n    \(OutputFolder.notice)\n}") }
        parts += page.blocks.filter { !$0.isEmpty }.flatMap(paragraphs)
        if isDocC {
            if page.id == .overview { parts += topics }
        } else {
            if page.id != .overview { parts += ["---", text(of: [.link("Overview", to: .page(.overview))])] }
            // An unused link definition is hidden in every dialect, and unlike an HTML comment is valid MDX.
            parts.append("[//]: # \"\(OutputFolder.notice)\"")
        }
        return parts.joined(separator: "\n\n") + "\n"
    }

    private var topics: [String] {
        let others = siblings.filter { $0 != .overview }
        let groups: [(title: String, pages: [Page.ID])] = [
            ("Reference", others.filter { $0.subfolder == nil }),
            (
                map.hasCoordinators ? "Coordinator pages" : "Moves",
                others.filter { if case .coordinator = $0 { true } else { false } }
            ),
            ("Screen pages", others.filter { if case .screen = $0 { true } else { false } }),
        ]
        return ["## Topics"]
            + groups.filter { !$0.pages.isEmpty }.flatMap { group in
                ["### \(group.title)", group.pages.map { "- <doc:\(map.stem(of: $0))>" }.joined(separator: "\n")]
            }
    }

    private func paragraphs(of block: Block) -> [String] {
        switch block {
        case .heading(let title): ["## \(Escaping.markdown(title))"]
        case .paragraph(let line): [text(of: line, startsLine: true)]
        case .bullets(let lines): [lines.map { "- \(text(of: $0, startsLine: true))" }.joined(separator: "\n")]
        case .steps(let lines):
            [zip(1..., lines).map { "\($0). \(text(of: $1, startsLine: true))" }.joined(separator: "\n")]
        case .table(let table): [text(of: table)]
        case .figure(let figure): paragraphs(of: figure)
        }
    }

    private func text(of table: Table) -> String {
        let rows =
            [table.header, table.header.map { _ in "---" }] + table.rows.map { $0.map { text(of: $0) } }
        return rows.map { "| \($0.joined(separator: " | ")) |" }.joined(separator: "\n")
    }

    private func paragraphs(of figure: Figure) -> [String] {
        let parts = pictures[figure.subject] ?? []
        let heading = parts.isEmpty ? [] : figure.heading.map { paragraphs(of: .heading($0)) } ?? []
        return heading
            + parts.flatMap { picture in
                // DocC finds the dark twin by its name. Elsewhere the one picture turns dark by itself.
                (picture.caption.map { [text(of: [.strong($0)])] } ?? [])
                    + [image(picture.lightPath, alt: picture.alt(in: figure))]
            }
    }

    private func image(_ path: String, alt: String) -> String {
        let address = isDocC ? FilePath.name(of: path) : map.relative(path, from: page.id)
        return "![\(Escaping.markdown(alt))](\(address))"
    }

    private func text(of line: Line, startsLine: Bool = false) -> String {
        line.enumerated().map { index, inline in
            switch inline {
            case .text(let text): Escaping.markdown(text, startsLine: startsLine && index == 0)
            case .strong(let text): "**\(Escaping.markdown(text.visible))**"
            case .code(let text):
                Escaping.fitsCodeSpan(text)
                    ? "`\(text)`" : Escaping.markdown(text, startsLine: startsLine && index == 0)
            case .link(let text, let destination): "[\(Escaping.markdown(text.visible))](\(address(of: destination)))"
            // DocC strips HTML.
            case .anchor(let screen): isDocC ? "" : "<a id=\"\(map.anchor(of: screen))\"></a>"
            case .screenshot(let screen, let alt): image(map.screenshotPath(of: screen), alt: alt)
            case .sketch(let screen, let alt): image(map.sketch(of: screen).lightPath, alt: alt)
            }
        }.joined()
    }

    private func address(of destination: Inline.Destination) -> String {
        switch destination {
        case .page(let other) where isDocC: "doc:\(map.stem(of: other))"
        default: map.address(of: destination, from: page.id)
        }
    }
}
