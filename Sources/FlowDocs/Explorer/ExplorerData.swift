import FlowRendering
import FlowSupport

/// What the explorer's script knows of an app, as JSON. `Web/app.js` reads it. Nodes and moves refer to each other by index.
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
    private static let mostScreensInOpeningFlow: Int = 40

    private let context: PageContext
    private let map: SiteMap
    private let linksToPages: Bool
    private let indices: [NodeID: Int]

    init(_ context: PageContext, map: SiteMap, linksToPages: Bool) {
        (self.context, self.map, self.linksToPages) = (context, map, linksToPages)
        let nodes: [NodeID] = context.graph.coordinators.map(\.id) + context.graph.screens.map(\.id)
        indices = Dictionary(zip(nodes, 0...), uniquingKeysWith: min)
    }

    static func subjects(of graph: Graph) -> [Figure.Subject] {
        [.tree] + (graph.screens.count <= mostScreensInWholeFlow ? [.wholeFlow] : [])
            + graph.coordinators.map { .coordinator($0.id) }
    }

    /// The address within the explorer at which a figure is shown.
    static func fragment(for subject: Figure.Subject, map: SiteMap) -> String {
        guard case .coordinator(let id) = subject else { return "#view=\(map.drawingName(of: subject))" }
        return "#select=\(Escaping.url(id.rawValue, keeping: "-._"))"
    }

    /// The body of the explorer's page, up to its script.
    func markup(views: [View]) -> String {
        let graph: Graph = context.graph
        let data: JSONValue = .object([
            "name": .string(graph.name.visible), "abstract": .string(context.wording.appAbstract),
            "startsWithFlow": .bool(graph.screens.count <= Self.mostScreensInOpeningFlow),
            "launchPoints": list(context.topology.launchPoints.map(\.to).uniqued()),
            "nodes": .array(graph.coordinators.map(json) + graph.screens.map(json)),
            "moves": .array(graph.transitions.map(json)),
            "deepLinks": .array(graph.deepLinks.map { .object(["pattern": .string($0.pattern), "to": index($0.to)]) }),
            "views": .array(views.map(json)),
        ])
        return
            "\(WebAssets.explorerMarkup)<script id=\"data\" type=\"application/json\">\(Escaping.script(data))</script>"
    }

    private func index(_ node: NodeID?) -> JSONValue? { node.flatMap { indices[$0] }.map(JSONValue.int) }

    private func list(_ nodes: [NodeID]) -> JSONValue { .array(nodes.compactMap(index)) }

    private func json(_ coordinator: Graph.Coordinator) -> JSONValue {
        node(
            coordinator.id, type: coordinator.type, summary: context.wording.abstract(of: coordinator),
            facts: context.wording.facts(of: coordinator),
            place: ("view", .string(map.drawingName(of: .coordinator(coordinator.id)))))
    }

    private func json(_ screen: Graph.Screen) -> JSONValue {
        node(
            screen.id, type: screen.type, summary: screen.summary, facts: context.wording.facts(of: screen),
            place: ("owner", index(screen.coordinator) ?? .null))
    }

    private func node(
        _ id: NodeID, type: String?, summary: String?, facts: [(name: String, value: String)],
        place: (key: String, value: JSONValue)
    ) -> JSONValue {
        let step: (previous: NodeID?, moveIndex: Int?)? = context.journeys.lastStep(to: id)
        let rows: [[String]] = (type.map { [["Type", $0]] } ?? []) + facts.map { [$0.name, $0.value] }
        return .object([
            "id": .string(id.rawValue), "name": .string(context.topology.name(of: id).visible), place.key: place.value,
            "type": type.map(JSONValue.string), "summary": summary.map(JSONValue.string),
            "facts": .array(rows.map(JSONValue.strings)),
            "page": linksToPages ? .string(map.address(of: context.destination(of: id), from: .overview)) : nil,
            "source": context.sourceURL(context.topology.source(of: id)).map(JSONValue.string),
            "isReached": .bool(step != nil), "previous": index(step?.previous),
            "move": step?.moveIndex.map(JSONValue.int),
        ])
    }

    private func json(_ move: Transition) -> JSONValue {
        // Starting a coordinator is also a way into the screens that it shows first.
        let shown: [NodeID] = move.to.map(context.topology.entries) ?? []
        return .object([
            "from": index(move.from), "to": list(context.topology.landings(of: move)),
            "shows": shown.isEmpty ? nil : list(shown), "description": .string(context.wording.description(of: move)),
            "summary": move.summary.map(JSONValue.string),
        ])
    }

    private func json(_ view: View) -> JSONValue {
        let title: String =
            switch view.subject {
            case .tree: "Coordinators"
            case .wholeFlow: "Whole flow"
            case .coordinator(let id): context.topology.name(of: id).visible
            }
        let source: (key: String, text: String) =
            switch view.source {
            case .inline(let svg): ("svg", svg)
            case .script(let path): ("script", path)
            }
        let elements: [JSONValue] = view.diagram.elements.map { element in
            .object([
                "id": .string(element.id), "node": index(element.node), "isStub": element.isStub ? .bool(true) : nil,
                "moves": element.transitions.isEmpty ? nil : .array(element.transitions.map(JSONValue.int)),
                "from": element.from.map(JSONValue.string), "to": element.to.map(JSONValue.string),
            ])
        }
        return .object([
            "key": .string(map.drawingName(of: view.subject)), "title": .string(title),
            source.key: .string(source.text), "elements": .array(elements),
        ])
    }
}
