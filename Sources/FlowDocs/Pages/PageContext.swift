import FlowAnalysis
import FlowGraph
import FlowRendering
import FlowSupport

/// What is known of an app, with the links and tables from which its pages are put together.
struct PageContext: Sendable {
    /// A longer way from launch begins with a link to the page that has its start.
    private static let mostSteps: Int = 24

    /// With the names that readers know screens by.
    let topology: Topology
    /// With the names that files and anchors go by, which a new title must not change.
    let stated: Topology
    /// For each screen whose page is another's, that one.
    let twins: [NodeID: NodeID]
    let sketchbook: Sketchbook
    let journeys: Journeys
    let atlas: Atlas
    let ways: ScreenWays
    let findings: [Finding]
    /// For each of a scan's transitions, the calls that lead to it.
    var calls: [[Finding.Note]] = []
    let screenshots: Screenshots
    private let sourceLinks: SourceLinks?
    private let deepLinksByCoordinator: [NodeID: [Graph.DeepLink]]
    private let referencesByCoordinator: [NodeID: [Reference]]
    private let rootsByCoordinator: [NodeID: [Graph.Root]]

    init(_ stated: Topology, findings: [Finding], screenshots: Screenshots, sourceLinks: SourceLinks?) {
        let topology = stated.graph.coverage == nil ? stated : Topology(stated.graph.withReadersNames)
        (self.stated, self.topology, twins) = (stated, topology, stated.graph.twins)
        self.findings = findings
        self.screenshots = screenshots
        self.sourceLinks = sourceLinks
        (journeys, atlas, ways) = (Journeys(topology), Atlas(topology), ScreenWays(topology, twins: twins))
        sketchbook = Sketchbook(atlas)
        deepLinksByCoordinator = Dictionary(grouping: topology.graph.deepLinks) { topology.owner(of: $0.to) }
        referencesByCoordinator = Dictionary(grouping: topology.graph.references) { topology.owner(of: $0.from.node) }
        rootsByCoordinator = Dictionary(grouping: topology.launchPoints, by: \.to)
    }

    var graph: Graph { topology.graph }
    var wording: PageWording { PageWording(topology: topology) }

    var pageIDs: [Page.ID] {
        [.overview, .screens, .deepLinks, .findings] + graph.coordinators.map(\.id).uniqued().map(Page.ID.coordinator)
            + screensWithPages.map(\.id).uniqued().map(Page.ID.screen)
    }

    var screensWithPages: [Graph.Screen] { graph.screens.filter { twins[$0.id] == nil } }

    /// Those of the coordinators that show a screen or one of its twins.
    func ownerLinks(of screen: NodeID) -> Line {
        let others = twins.isEmpty ? [] : graph.screens.filter { twins[$0.id] == screen }.map(\.id)
        return .joining(([screen] + others).map(ownerLink))
    }

    /// A screenshot wins over a sketch.
    func hasSketch(_ screen: NodeID) -> Bool { screenshots.thumbnails[screen] == nil && sketchbook.isPhone(screen) }

    func page(_ id: Page.ID) -> Page? {
        switch id {
        case .overview: overviewPage
        case .screens: screensPage
        case .deepLinks: deepLinksPage
        case .findings: findingsPage
        case .screen(let node): topology.screen(node).map { ScreenPage(context: self, screen: $0).page }
        case .coordinator(let node):
            topology.coordinator(node).map { CoordinatorPage(context: self, coordinator: $0).page }
        }
    }

    func deepLinks(into coordinator: NodeID) -> [Graph.DeepLink] { deepLinksByCoordinator[coordinator] ?? [] }

    func references(from coordinator: NodeID) -> [Reference] { referencesByCoordinator[coordinator] ?? [] }

    func roots(starting coordinator: NodeID) -> [Graph.Root] { rootsByCoordinator[coordinator] ?? [] }

    func destination(of node: NodeID) -> Inline.Destination {
        .page(topology.screen(node) == nil ? .coordinator(node) : .screen(twins[node] ?? node))
    }

    func link(to node: NodeID) -> Line { [.link(topology.name(of: node), to: destination(of: node))] }

    func parentLinks(of child: NodeID) -> [Line] {
        topology.parents(of: child).map { link(to: $0).marked(asGuess: topology.isGuessed(parent: $0, of: child)) }
    }

    func childLinks(of parent: NodeID) -> [Line] {
        topology.children(of: parent).map { link(to: $0).marked(asGuess: topology.isGuessed(parent: parent, of: $0)) }
    }

    /// Empty in an app without coordinators, so that a table leaves the column out.
    func ownerLink(of node: NodeID) -> Line { topology.hasCoordinators ? link(to: topology.owner(of: node)) : [] }

    /// Names a node for a reader of `coordinator`'s page, saying what or where it is unless it is that page's screen.
    func mention(_ node: NodeID, on coordinator: NodeID) -> Line {
        guard let screen = topology.screen(node) else {
            return (node == coordinator ? [.strong(topology.name(of: node))] : link(to: node))
                + .text(topology.isImplied(node) ? nil : " coordinator")
        }
        guard screen.coordinator != coordinator else { return [.text(screen.name)] }
        let place = topology.name(of: screen.coordinator)
        return link(to: node) + .text(place == screen.name ? nil : " in \(place)")
    }

    func sourceURL(_ position: SourcePosition?) -> String? { position.flatMap { sourceLinks?.url(for: $0) } }

    /// Empty without a source URL, so that moving code changes no page.
    func source(_ position: SourcePosition?, namingFile: Bool = false) -> Line {
        guard let position, let url = sourceURL(position) else { return [] }
        let file = FilePath.name(of: position.file)
        return [.link(namingFile ? "\(file):\(position.line)" : "line\u{A0}\(position.line)", to: .url(url))]
    }

    /// A line with its source link after it, where there is one.
    func line(_ line: Line, from position: SourcePosition?) -> Line {
        let link = source(position)
        return link.isEmpty ? line : line + [.text(" (")] + link + [.text(")")]
    }

    func wayFromLaunch(to node: NodeID) -> Block {
        guard let way = journeys.directionsFromLaunch(to: node, limit: Self.mostSteps) else {
            let isStartedElsewhere = topology.coordinator(node)?.isStartedElsewhere == true
            return .paragraph(
                .text(
                    "No known way leads here from launch."
                        + (isStartedElsewhere ? " Something that the flow does not show starts it." : "")))
        }
        let opening: [Line] = way.origin.map { [[.text("Get to ")] + link(to: $0) + [.text(" first")]] } ?? []
        let steps: [Line] = way.steps.map { step in
            let target: Line = step.node == node ? [.strong(topology.name(of: node))] : link(to: step.node)
            return line([.text(step.instruction + " → ")] + target.marked(asGuess: step.guessed), from: step.source)
        }
        return .steps(opening + steps)
    }

    func table(of links: [Graph.DeepLink]) -> Block {
        let rows: [[Line]] = links.map { deepLink in
            [
                Line.code(deepLink.pattern).marked(asGuess: deepLink.guessed),
                topology.coordinator(deepLink.to) != nil && topology.hasCoordinators ? [] : link(to: deepLink.to),
                ownerLink(of: deepLink.to), .text(deepLink.summary), source(deepLink.source),
            ]
        }
        return .table(Table(["Pattern", "Screen", "Coordinator", "Summary", "Source"], rows: rows))
    }
}

extension Graph.Screen {
    /// What a page gives as its source: its type, rather than the line that shows it.
    var pageSource: SourcePosition? { declaration ?? source }
}
