import FlowAnalysis
import FlowGraph

/// Where each page, picture and anchor of a site is. No path holds more of a user's text than its letters and digits.
struct SiteMap: Sendable {
    let format: DocsFormat
    /// Whether the overview is the root of a DocC catalog.
    let isCatalogRoot: Bool
    private let prefix: String
    private var pageStems: [Page.ID: String] = [:]
    /// Whether the pages in the subfolder are about coordinators, and not one map of an app that has none.
    let hasCoordinators: Bool
    private var figureStems: [Figure.Subject: String] = [:]
    private var anchors: [NodeID: String] = [:]
    private var screenshotStems: [NodeID: String] = [:]

    init(_ topology: Topology, format: DocsFormat, surroundings: Surroundings) {
        hasCoordinators = topology.hasCoordinators
        self.format = format
        isCatalogRoot = surroundings.catalogRoot != nil
        prefix = surroundings.subfolder
        // DocC has one namespace for all articles, images and symbols. No Swift name holds a hyphen.
        let isFlat = format == .docc
        func stems(_ items: [(name: String, identity: String)], prefix: String) -> [String] {
            FileNames.stems(for: items) { stem in
                FileNames.reserved.contains(stem) || surroundings.takenStems.contains(prefix + stem)
                    || prefix + stem == surroundings.catalogRoot
            }
        }
        func fixed(_ name: String) -> String { "navigation-" + stems([(name, name)], prefix: "navigation-")[0] }

        for (page, name) in [(Page.ID.screens, "screens"), (.deepLinks, "deep-links"), (.findings, "findings")] {
            pageStems[page] = isFlat ? fixed(name) : name
        }
        pageStems[.overview] =
            switch format {
            case .markdown: surroundings.hasOwnIndex ? "navigation" : "README"
            case .docc: surroundings.catalogRoot ?? fixed("overview")
            case .html: "index"
            }
        figureStems = [
            .map: fixed("map"), .tree: fixed("tree"), .wholeFlow: fixed("flow"), .storyboard: fixed("storyboard"),
        ]

        let coordinators = topology.graph.coordinators
        let coordinatorStems = stems(coordinators.map { ($0.name, $0.id.rawValue) }, prefix: "coordinator-")
        var allScreens: [(id: NodeID, name: String)] = []
        for (coordinator, stem) in zip(coordinators, coordinatorStems) {
            pageStems[.coordinator(coordinator.id)] = isFlat ? "coordinator-\(stem)" : stem
            figureStems[.coordinator(coordinator.id)] = "coordinator-\(stem)"
            let screens = topology.screens(of: coordinator.id)
            for (screen, anchor) in zip(screens, FileNames.stems(for: screens.map { ($0.name, $0.id.rawValue) })) {
                anchors[screen.id] = "screen-\(anchor)"
                allScreens.append((screen.id, "\(stem) \(anchor)"))
            }
        }
        for (screen, stem) in zip(allScreens, stems(allScreens.map { ($0.name, $0.id.rawValue) }, prefix: "screen-")) {
            screenshotStems[screen.id] = "screen-\(stem)"
            pageStems[.screen(screen.id)] = isFlat ? "screen-\(stem)" : stem
        }
    }

    func stem(of page: Page.ID) -> String { pageStems[page] ?? "" }

    func stem(of subject: Figure.Subject) -> String { figureStems[subject] ?? "" }

    /// A figure's name in the manifest and in the explorer. The whole flow may have no file to hold on to its stem.
    func drawingName(of subject: Figure.Subject) -> String {
        [.map: "map", .tree: "tree", .wholeFlow: "flow", .storyboard: "storyboard"][subject] ?? stem(of: subject)
    }

    func anchor(of screen: NodeID) -> String { anchors[screen] ?? "" }

    func path(of page: Page.ID) -> String {
        prefix + (page.subfolder ?? "") + stem(of: page) + (format == .html ? ".html" : ".md")
    }

    /// No stem holds an underscore, so no part can take another figure's name.
    func picture(of subject: Figure.Subject, part: Int, caption: String?) -> PlacedPicture {
        let base = "\(prefix)images/\(stem(of: subject))\(part == 0 ? "" : "_\(part + 1)")"
        return PlacedPicture(lightPath: "\(base).svg", darkPath: "\(base)~dark.svg", caption: caption)
    }

    /// The script that hands a diagram to the explorer.
    func scriptPath(of subject: Figure.Subject) -> String { "diagrams/\(stem(of: subject)).js" }

    func screenshotPath(of screen: NodeID) -> String { "\(prefix)images/\(screenshotStems[screen] ?? "").svg" }

    /// A screen has a sketch only where it has no screenshot, so the two share a name.
    func sketch(of screen: NodeID) -> PlacedPicture {
        PlacedPicture(
            lightPath: screenshotPath(of: screen), darkPath: "\(prefix)images/\(screenshotStems[screen] ?? "")~dark.svg"
        )
    }

    /// The way to a file from a page.
    func relative(_ path: String, from page: Page.ID) -> String {
        guard let folder = page.subfolder else { return path }
        return path.hasPrefix(folder) ? String(path.dropFirst(folder.count)) : "../\(path)"
    }

    func address(of destination: Inline.Destination, from page: Page.ID) -> String {
        switch destination {
        case .url(let url): url
        case .page(let other): relative(path(of: other), from: page)
        }
    }
}

extension Page.ID {
    var subfolder: String? {
        switch self {
        case .coordinator: "coordinators/"
        case .screen: "screen-pages/"
        case .overview, .screens, .deepLinks, .findings: nil
        }
    }
}
