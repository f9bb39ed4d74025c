import FlowGraph
import FlowSupport

/// A way through the app as a tester follows it: one step for each thing to do.
package struct Directions: Sendable {
    /// One thing that a step asks for.
    enum Action: Hashable, Sendable {
        case launch
        case open(pattern: String)
        /// It has one of the two at least.
        case tap(text: String?, identifier: String?)
        /// What only a person can carry out, in words.
        case other(String)
    }

    package struct Step: Sendable {
        /// "On Settings, tap Security, if signed in".
        package let instruction: String
        /// What then appears.
        package let node: NodeID
        /// How it appears: "push", "present as sheet". Empty where that says nothing.
        package let manner: String
        /// One of the moves that it takes, or its link, is a guess.
        package let guessed: Bool
        package let source: SourcePosition?
        var actions: [Action] = []
        var conditions: [String] = []
    }

    private struct Draft {
        var action: String
        var conditions: [String] = []
        var manner: String = ""
        var guessed: Bool = false
        var source: SourcePosition?
        var actions: [Action] = []
    }

    /// Where it begins; `nil` where its first steps are left out, or where it begins at a screen.
    package let start: Journey.Start?
    package private(set) var steps: [Step] = []
    /// The screen on which the first step is taken, where there is no `start`.
    package private(set) var origin: NodeID?
    /// The coordinators that exist at the end.
    var alive: [NodeID] = []

    init(_ way: [JourneySearch.Arrival], in topology: Topology) {
        let isAtScreen = way.first.map { $0.start == .elsewhere && topology.screen($0.node) != nil } ?? false
        start = isAtScreen ? nil : way.first?.start
        var draft = start.map(Self.opening)
        for (index, arrival) in way.enumerated() {
            if index == 0 && start == nil {
                origin = arrival.node
                continue
            }
            let place = steps.last?.node ?? origin
            if let move = arrival.move {
                draft = Self.extend(draft, by: move, on: place, topology)
            } else if index > 0 {
                draft = draft ?? Draft(action: "Go on", actions: [.other("go on")])
                draft?.manner = "unknown entry"
            }
            guard topology.screen(arrival.node) != nil || index == way.count - 1, let done = draft else { continue }
            // A scan's word for the `else` of a test says nothing by itself.
            let stated = done.conditions.uniqued().filter { $0 != "otherwise" }
            let conditions = stated.isEmpty ? "" : ", if " + stated.joined(separator: " and ")
            steps.append(
                Step(
                    instruction: done.action + conditions, node: arrival.node, manner: done.manner,
                    guessed: done.guessed, source: done.source, actions: done.actions,
                    conditions: done.conditions.uniqued()))
            draft = nil
        }
    }

    func afterGoingBack(from screen: NodeID) -> Directions {
        var longer = self
        longer.steps.insert(
            contentsOf: [
                origin.map {
                    Step(
                        instruction: "Go back", node: $0, manner: "", guessed: false, source: nil,
                        actions: [.other("go back")])
                }
            ]
            .compactMap(
                \.self), at: 0)
        longer.origin = screen
        return longer
    }

    private static func opening(of start: Journey.Start) -> Draft {
        switch start {
        case .launch(let root):
            Draft(
                action: "Launch the app", conditions: [root.condition].compactMap(\.self),
                manner: root.kind == .tab ? "tab" : "", source: root.source, actions: [.launch])
        case .deepLink(let link):
            Draft(
                action: "Open \(link.pattern)", guessed: link.guessed, source: link.source,
                actions: [.open(pattern: link.pattern)])
        case .elsewhere: Draft(action: "Start it in a way that is not known", actions: [.other("start it")])
        }
    }

    /// What happens by itself joins the step that led to it.
    private static func extend(_ draft: Draft?, by move: Transition, on screen: NodeID?, _ topology: Topology) -> Draft
    {
        let (instructions, manner) = (Instructions(for: move, on: screen, in: topology).all, topology.manner(of: move))
        let action = instructions.isEmpty ? nil : instructions.map(\.words).joined(separator: ", then ")
        var next = draft ?? Draft(action: "", source: move.source)
        if draft == nil {
            let words = action ?? "wait"
            next.action =
                screen.map { "On \(topology.screen($0)?.title ?? topology.name(of: $0)), \(words)" }
                ?? words.withCapital
        } else if let action {
            next.action += ", then \(action)"
        }
        next.actions += instructions.map(\.action)
        next.guessed = next.guessed || move.guessed
        let tests = (move.touches?.last?.conditions ?? []).filter { move.condition?.contains($0) != true }
        next.conditions += tests + [move.condition].compactMap(\.self)
        let isPlain = manner.kind == .show || manner.kind == .tab || manner.kind == .root && move.origin == .entry
        if !isPlain && (next.manner.isEmpty || action != nil) {
            next.manner = Transition.phrase(kind: manner.kind, style: manner.style)
        }
        return next
    }
}
