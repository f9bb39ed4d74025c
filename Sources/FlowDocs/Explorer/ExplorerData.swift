import FlowRendering
import FlowSupport

/// Gathers what the explorer shows of an app.
struct ExplorerData {
    /// One diagram that the explorer can show.
    struct View {
        /// Where the script finds the SVG.
        enum Source {
            case inline(svg: String)
            case script(path: String)
        }

        let subject: Figure.Subject
        let diagram: Diagram
        let source: Source
    }

    private static let mostScreensInWholeFlow: Int = 150
    private static let mostScreensInStoryboard: Int = 400

    private let context: PageContext
    private let map: SiteMap
    private let linksToPages: Bool
    private let indices: [NodeID: Int]

    init(_ context: PageContext, map: SiteMap, linksToPages: Bool) {
        (self.context, self.map, self.linksToPages) = (context, map, linksToPages)
        let nodes = context.graph.coordinators.map(\.id) + context.graph.screens.map(\.id)
        indices = Dictionary(zip(nodes, 0...), uniquingKeysWith: min)
    }

    static func subjects(of graph: Graph) -> [Figure.Subject] {
        [.map, .tree] + (graph.screens.count <= mostScreensInWholeFlow ? [.wholeFlow] : [])
            + (graph.screens.count <= mostScreensInStoryboard ? [.storyboard] : [])
            + graph.coordinators.map { .coordinator($0.id) }
    }

    /// The address within the explorer at which a figure is shown.
    static func fragment(for subject: Figure.Subject, map: SiteMap) -> String {
        guard case .coordinator(let id) = subject else { return "#view=\(map.drawingName(of: subject))" }
        return "#select=\(Escaping.url(id.rawValue, keeping: "-._"))"
    }

    /// The body of the explorer's page, up to its script.
    func markup(views: [View]) -> String {
        let (graph, linkTargets) = (context.graph, context.sketchbook.linkTargets)
        let data = ExplorerJSON(
            name: graph.name.visible, abstract: context.appAbstract,
            launchPoints: context.topology.launchPoints.map(\.to).uniqued().compactMap(index),
            nodes: graph.coordinators.map(json) + graph.screens.map(json),
            moves: graph.transitions.enumerated().map(json),
            deepLinks: graph.deepLinks.enumerated().map { position, link in
                let way = linkTargets[position].map(context.sketchbook.way) ?? []
                return ExplorerJSON.DeepLink(
                    pattern: link.pattern, to: index(link.to), guessed: link.guessed ? true : nil,
                    way: way.map { ExplorerJSON.Link(to: index($0.node), kind: $0.kind) })
            }, launch: phone(of: nil),
            views: views.map(json))
        return
            "\(WebAssets.explorerMarkup)<script id=\"data\" type=\"application/json\">\(Escaping.script(data))</script>"
    }

    private func index(_ node: NodeID?) -> Int? { node.flatMap { indices[$0] } }

    private func json(_ coordinator: Graph.Coordinator) -> ExplorerJSON.Node {
        var node = node(
            coordinator.id, type: coordinator.type, summary: context.abstract(of: coordinator),
            facts: context.wording.facts(of: coordinator))
        node.view = map.drawingName(of: .coordinator(coordinator.id))
        node.isImplied = coordinator.implied ? true : nil
        return node
    }

    private func json(_ screen: Graph.Screen) -> ExplorerJSON.Node {
        let facts = (screen.title.map { [(name: "Title", value: $0)] } ?? []) + context.wording.facts(of: screen)
        var node = node(screen.id, type: screen.type, summary: screen.summary, facts: facts)
        (node.owner, node.title) = (index(screen.coordinator), screen.title)
        return node
    }

    private func node(_ id: NodeID, type: String?, summary: String?, facts: [(name: String, value: String)])
        -> ExplorerJSON.Node
    {
        let step = context.journeys.lastStep(to: id)
        return ExplorerJSON.Node(
            id: id.rawValue, name: context.topology.name(of: id).visible, type: type, summary: summary,
            facts: (type.map { [["Type", $0]] } ?? []) + facts.map { [$0.name, $0.value] },
            page: linksToPages ? map.address(of: context.destination(of: id), from: .overview) : nil,
            source: context.sourceURL(context.topology.screen(id)?.pageSource ?? context.topology.source(of: id)),
            isReached: step != nil,
            previous: index(step?.previous), move: step?.moveIndex, terms: context.ways.terms(for: id),
            phone: context.sketchbook.has(id) ? phone(of: id) : nil)
    }

    private func phone(of id: NodeID?) -> ExplorerJSON.Phone {
        let (sketch, links) = context.sketchbook.sketch(of: id)
        let finishes = (id.map(context.topology.moves(from:)) ?? []).filter { $0.kind == .finish }
        return ExplorerJSON.Phone(
            sketch: sketch,
            links: links.map {
                ExplorerJSON.Link(
                    to: index($0.target), kind: $0.kind, isFullScreen: $0.isFullScreen, guessed: $0.guessed)
            }, isFrame: !(id.map(context.sketchbook.isPhone) ?? false) && !links.isEmpty,
            landings: finishes.flatMap(context.topology.landings).compactMap { index(context.twins[$0] ?? $0) })
    }

    private func json(_ position: Int, _ move: Transition) -> ExplorerJSON.Move {
        // Without a source URL there are no lines, so that moving code changes no page.
        let calls = (context.calls.dropFirst(position).first ?? []).map { call in
            ExplorerJSON.Call(
                text: call.message, file: call.source.map { FilePath.name(of: $0.file) },
                source: context.sourceURL(call.source))
        }
        // Starting a coordinator is also a way into the screens that it shows first.
        let shown = move.lands.map { [$0] } ?? move.to.map(context.topology.entries) ?? []
        return ExplorerJSON.Move(
            from: index(move.from), sender: index(move.sender),
            to: context.topology.landings(of: move).compactMap(index),
            shows: shown.isEmpty ? nil : shown.compactMap(index), description: context.wording.description(of: move),
            trigger: move.control == nil ? nil : move.trigger, summary: move.summary, calls: calls.isEmpty ? nil : calls
        )
    }

    private func json(_ view: View) -> ExplorerJSON.View {
        let title =
            switch view.subject {
            case .map: "Map"
            case .storyboard: "Storyboard"
            case .tree: context.topology.hasCoordinators ? "Coordinators" : "Overview"
            case .wholeFlow: "Whole flow"
            case .coordinator(let id): context.topology.name(of: id).visible
            }
        let elements = view.diagram.elements.map { element in
            ExplorerJSON.Element(
                id: element.id, node: index(element.node), isStub: element.isStub ? true : nil,
                moves: element.transitions.isEmpty ? nil : element.transitions, from: element.from, to: element.to,
                card: element.card)
        }
        var json = ExplorerJSON.View(key: map.drawingName(of: view.subject), title: title, elements: elements)
        switch view.source {
        case .inline(let svg): json.svg = svg
        case .script(let path): json.script = path
        }
        return json
    }
}
