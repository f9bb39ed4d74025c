import FlowRendering
import FlowSupport
import GraphvizKit

/// Puts a site together, laying out only the diagrams of which the folder has no current pictures.
struct SiteBuilder {
    /// A check lays nothing out, and takes a picture that is there for the one that the manifest names.
    enum Purpose {
        case write, check
    }

    private typealias KeyedDiagram = (diagram: Diagram, key: String)
    private typealias KeyedFigure = (subject: Figure.Subject, choices: Illustrator.Choices, key: String)

    private let context: PageContext
    private let map: SiteMap
    private let folder: OutputFolder
    private let illustrator: Illustrator
    private let purpose: Purpose
    private var site: Site

    init(_ context: PageContext, map: SiteMap, folder: OutputFolder, engine: GraphvizEngine, purpose: Purpose) {
        (self.context, self.map, self.folder, self.purpose) = (context, map, folder, purpose)
        illustrator = Illustrator(context.atlas, thumbnails: context.screenshots.thumbnails, engine: engine)
        site = Site(format: map.format)
    }

    consuming func build() throws(DocsError) -> Site {
        let pages = Workers.map(context.pageIDs, context.page).compactMap { $0 }
        let figures = pages.flatMap(\.figures).map(\.subject)
        let views = map.format == .html ? ExplorerData.subjects(of: context.graph) : []
        let keyed: [KeyedFigure] = try Workers.tryMap((figures + views).uniqued()) {
            [illustrator, map] subject throws(DocsError) in
            let choices = try illustrator.choices(for: subject, inColumn: map.format != .html)
            return (
                subject, choices,
                illustrator.key(of: choices.joined().map(\.diagram), isAdaptive: map.format == .markdown)
            )
        }
        let all = Dictionary(uniqueKeysWithValues: keyed.map { ($0.subject, $0) })

        try addFigures(figures.compactMap { all[$0] })
        addScreenshots()
        addSketches()
        if map.format == .html {
            try addExplorer(
                views.compactMap { all[$0] }.flatMap { view in
                    view.choices.joined().map { (view.subject, ($0.diagram, view.key)) }
                })
        }
        addPages(pages, figures: figures)
        if map.format == .html { addStamp() }
        return site
    }

    private mutating func addFigures(_ figures: [KeyedFigure]) throws(DocsError) {
        let stale = figures.filter { subject, _, key in
            let name = map.drawingName(of: subject)
            return !keep(name, key: key, paths: placed(subject, as: folder.manifest.drawings[name]).flatMap(\.paths))
        }
        guard purpose == .write else {
            for (subject, _, _) in stale {
                let recorded = folder.manifest.drawings[map.drawingName(of: subject)]
                let paths = placed(subject, as: recorded).flatMap(\.paths)
                // A figure that was left out has no file but the manifest.
                let other =
                    recorded == nil ? map.picture(of: subject, part: 0, caption: nil).lightPath : Manifest.fileName
                site.undrawn += paths.isEmpty ? [other] : paths
                site.drawings[map.drawingName(of: subject)] = recorded ?? Manifest.Drawing(key: "", captions: [""])
            }
            return
        }
        let plates = try illustrator.plates(for: stale.map { ($0.subject, $0.choices) })
        var pictures: [(place: PlacedPicture, picture: Picture)] = []
        for (subject, _, key) in stale {
            let own = plates[subject] ?? []
            let drawing = Manifest.Drawing(key: key, captions: own.map(\.caption))
            site.drawings[map.drawingName(of: subject)] = drawing
            for (place, plate) in zip(placed(subject, as: drawing), own) {
                pictures.append((place, plate.picture))
                site.drawn.append((place.lightPath, plate.diagram))
            }
        }
        let theme: Theme = map.format == .markdown ? .adaptive : .light
        site.files += Workers.map(pictures) { place, picture in
            [
                Site.File(place.lightPath, svg: picture.svg(theme: theme)),
                Site.File(place.darkPath, svg: picture.svg(theme: .dark)),
            ]
        }.joined()
    }

    private mutating func addScreenshots() {
        for screen in context.graph.screens {
            guard let thumbnail = context.screenshots.thumbnails[screen.id] else { continue }
            let (path, key) = (map.screenshotPath(of: screen.id), thumbnail.origin.description)
            guard !keep(path, key: key, paths: [path]) else { continue }
            site.drawings[path] = Manifest.Drawing(key: key, captions: [""])
            site.files.append(Site.File(path, svg: thumbnail.pageImage))
        }
    }

    /// They need no layout, so each is its own key. In Markdown the one picture turns dark by itself.
    private mutating func addSketches() {
        let themes: [Theme] = map.format == .markdown ? [.adaptive] : [.light, .dark]
        let screens = context.screensWithPages.map(\.id).uniqued().filter(context.hasSketch)
        let sketches = Workers.map(screens) { [context, map] screen in
            zip(map.sketch(of: screen).paths, context.sketchbook.svg(of: screen, themes: themes)).map {
                Site.File($0, svg: $1)
            }
        }
        for files in sketches {
            guard let first = files.first, case let key = OutputFolder.fingerprint(first.bytes),
                !keep(first.path, key: key, paths: files.map(\.path))
            else { continue }
            site.drawings[first.path] = Manifest.Drawing(key: key, captions: [""])
            site.files += files
        }
    }

    private mutating func addExplorer(_ views: [(subject: Figure.Subject, keyed: KeyedDiagram)]) throws(DocsError) {
        let stale = views.filter { subject, keyed in
            !keep(map.scriptPath(of: subject), key: keyed.key, paths: [map.scriptPath(of: subject)])
        }
        if purpose == .check {
            site.undrawn += stale.map { map.scriptPath(of: $0.subject) }
        } else {
            let pictures = try illustrator.layOut(stale.map(\.keyed.diagram), of: stale.map(\.subject))
            let paths = stale.map { map.scriptPath(of: $0.subject) }
            site.files += Workers.map(Array(zip(paths, pictures))) { path, picture in
                let svg = JSON.text(picture.svg(theme: .cssVariables), .compact)
                return Site.File(
                    path,
                    code: "document.currentScript.dispatchEvent(new CustomEvent(\"diagram\", { detail: \(svg) }));\n")
            }
            for (path, view) in zip(paths, stale) {
                site.drawings[path] = Manifest.Drawing(key: view.keyed.key, captions: [""])
                site.drawn.append((path, view.keyed.diagram))
            }
        }
        let markup = ExplorerData(context, map: map, linksToPages: true).markup(
            views: views.map {
                ExplorerData.View(subject: $0, diagram: $1.diagram, source: .script(path: map.scriptPath(of: $0)))
            })
        let name = context.graph.name.visible
        let page = HTMLFrame.site(
            title: "Explorer – \(name)", appName: name, path: HTMLFrame.explorerPath, map: map,
            body: "\(markup)\n<script src=\"\(HTMLFrame.explorerScriptPath)\"></script>")
        site.files += [
            Site.File(HTMLFrame.stylesPath, code: WebAssets.styles),
            Site.File(HTMLFrame.siteScriptPath, code: WebAssets.siteScript),
            Site.File(HTMLFrame.explorerScriptPath, code: WebAssets.explorerScript),
            Site.File(HTMLFrame.indexPath, code: SiteIndex(context: context, map: map).script),
            Site.File(HTMLFrame.explorerPath, text: page),
        ]
    }

    private mutating func addPages(_ pages: [Page], figures: [Figure.Subject]) {
        let pictures = Dictionary(
            uniqueKeysWithValues: figures.map { ($0, placed($0, as: site.drawings[map.drawingName(of: $0)])) })
        let (ids, appName) = (pages.map(\.id), context.graph.name.visible)
        site.files += Workers.map(pages) { [map] page in
            let text =
                map.format == .html
                ? HTMLWriter(map: map, pictures: pictures, page: page, appName: appName).text
                : MarkdownWriter(map: map, pictures: pictures, page: page, siblings: ids).text
            return Site.File(map.path(of: page.id), text: text)
        }
    }

    /// Made from the model alone, like all that a check compares.
    private mutating func addStamp() {
        let drawn = Set(site.drawings.keys)
        let texts = site.files.filter { !drawn.contains($0.path) && !$0.path.hasSuffix(".svg") }
            .map { OutputFolder.fingerprint($0.bytes) }
        let stamp = OutputFolder.fingerprint(
            Array((texts + site.drawings.values.map(\.key).sorted()).joined().utf8))
        site.files.append(Site.File(HTMLFrame.stampPath, code: "window.flowmapStamp?.(\"\(stamp)\");\n"))
    }

    private func placed(_ subject: Figure.Subject, as drawing: Manifest.Drawing?) -> [PlacedPicture] {
        (drawing?.captions ?? []).enumerated().map {
            map.picture(of: subject, part: $0, caption: $1.isEmpty ? nil : $1)
        }
    }

    /// Carries a drawing of the last run over, if it is current and its files are whole.
    private mutating func keep(_ name: String, key: String, paths: [String]) -> Bool {
        guard let recorded = folder.manifest.drawings[name], recorded.key == key else { return false }
        let fingerprints: [String] = paths.compactMap { path in
            guard let bytes = folder.contents(of: path), !bytes.isEmpty else { return nil }
            let fingerprint = OutputFolder.fingerprint(bytes)
            return purpose == .check || folder.manifest.files[path] == fingerprint ? fingerprint : nil
        }
        guard fingerprints.count == paths.count else { return false }
        site.drawings[name] = recorded
        site.keptFiles.merge(zip(paths, fingerprints)) { $1 }
        return true
    }
}
