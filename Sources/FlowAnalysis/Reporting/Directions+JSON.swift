import FlowGraph
import FlowSupport

/// A screen or a coordinator, as the JSON of `path`, `explain` and `affected` names it.
struct JSONNode: Encodable {
    let id: NodeID
    let name: String
    let type: String?
    let title: String?

    init(_ id: NodeID, in topology: Topology) {
        (self.id, name, title) = (id, topology.name(of: id), topology.screen(id)?.title)
        type = topology.screen(id)?.type ?? topology.coordinator(id)?.type
    }
}

/// One way, for scripts.
struct JSONWay: Encodable {
    enum Start: String, Encodable {
        case launch, deepLink, elsewhere, screen
    }

    struct Step: Encodable {
        let instruction: String
        let taps: [String]
        let conditions: [String]
        let screen: JSONNode
        let guessed: Bool
        let source: SourcePosition?
    }

    let start: Start
    private(set) var link: String?
    let origin: JSONNode?
    let steps: [Step]

    init(_ way: Directions, in topology: Topology) {
        switch way.start {
        case .launch: start = .launch
        case .deepLink(let deepLink): (start, link) = (.deepLink, deepLink.pattern)
        case .elsewhere: start = .elsewhere
        case nil: start = .screen
        }
        origin = way.origin.map { JSONNode($0, in: topology) }
        steps = way.steps.map { step in
            Step(
                instruction: step.instruction,
                taps: step.actions.compactMap { if case .tap(let text, _) = $0 { text } else { nil } },
                conditions: step.conditions, screen: JSONNode(step.node, in: topology), guessed: step.guessed,
                source: step.source)
        }
    }
}

extension [Directions] {
    package func json(in topology: Topology) -> String { JSON.text(["ways": map { JSONWay($0, in: topology) }]) }
}
