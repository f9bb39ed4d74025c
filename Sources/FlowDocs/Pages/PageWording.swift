import FlowAnalysis
import FlowGraph
import FlowSupport

/// The phrases that the pages and the explorer share.
struct PageWording: Sendable {
    let topology: Topology

    var appSize: String {
        let graph = topology.graph
        let coordinators = topology.coordinatorCount(among: graph.coordinators.map(\.id))
        let counts =
            (coordinators == 0 ? [] : [counted(coordinators, "coordinator")])
            + [counted(graph.screens.count, "screen"), counted(graph.transitions.count, "transition")]
        let links = graph.deepLinks.isEmpty ? [] : [counted(graph.deepLinks.count, "deep link")]
        return "The app's navigation has \(listed(counts + links))."
    }

    /// How far to trust a scan; `nil` for any other graph.
    var coverage: String? {
        topology.graph.coverage.map { coverage in
            let calls = coverage.calls
            return (coverage.caution ?? "Read from the source: \(coverage.phrase).")
                + " Of the calls that show a screen, \(calls.drawn) of \(calls.drawn + calls.unreachable + calls.unresolved) are drawn."
        }
    }

    /// What the mark on a guess means; `nil` where there is none.
    var guesses: String? {
        let graph = topology.graph
        let counts = [
            (graph.transitions.count(where: \.guessed), "transition"),
            (graph.deepLinks.count(where: \.guessed), "deep link"),
        ].filter { $0.0 > 0 }.map { counted($0.0, $0.1) }
        return counts.isEmpty
            ? nil : "What the scan did not see happen is marked as guessed, and drawn faint: \(listed(counts))."
    }

    /// "push", "tab 2", "present as sheet, by segue".
    func manner(of move: Transition) -> String {
        let manner = (topology.tabNumber(of: move).map { "tab \($0)" } ?? move.phrase).marked(asGuess: move.guessed)
        return manner + (move.lands.map { ", landing on \(topology.name(of: $0))" } ?? "")
            + (topology.notableVia(of: move).map { $0 == .segue ? ", by segue" : ", by the view" } ?? "")
    }

    /// What sets a move off, where that is no named trigger.
    func occasion(of move: Transition) -> String? {
        if let sender = move.sender { return "from \(topology.name(of: sender))" }
        if let child = move.after { return "after \(topology.name(of: child)) finishes" }
        guard move.trigger == nil, move.control == nil || move.origin == .entry else { return nil }
        return move.origin == .entry ? "on start" : move.origin == .unknown ? "trigger unknown" : nil
    }

    /// "push, on “select”, passing productID".
    func description(of move: Transition) -> String {
        describe(
            [manner(of: move), occasion(of: move), move.control.map { "on tapping “\($0)”" }],
            move.control == nil ? move.trigger : nil, move.condition, move.passing)
    }

    func description(of root: Graph.Root) -> String {
        let tab = topology.tabNumber(of: root).map { "as tab \($0)" }
        return describe(["starts at launch", tab], root.trigger, root.condition, root.passing)
    }

    /// What a screen is, beyond its name and type.
    func facts(of screen: Graph.Screen) -> [(name: String, value: String)] {
        let closures = screen.closures.isEmpty ? "" : " (\(screen.closures.joined(separator: ", ")))"
        let reporting = (screen.reporting ?? (closures.isEmpty ? nil : .closure)).map {
            $0 == .property ? "coordinator property" : $0.rawValue + closures
        }
        let role = screen.role == .page ? nil : screen.role == .system ? "system screen" : screen.role.rawValue
        return stated([("Role", role), ("View model", screen.viewModel), ("Reports by", reporting)])
    }

    func facts(of coordinator: Graph.Coordinator) -> [(name: String, value: String)] {
        let scope = coordinator.scope.map { $0 == .app ? "the whole app" : "one \($0.rawValue)" }
        return stated([("Scope", scope), ("Router", coordinator.router)])
    }

    /// Who keeps a coordinator alive and for how long, leaving out the exits that its manner of showing lacks.
    func ownership(_ lifetime: Lifetime, holder: String, kind: Transition.Kind, style: Transition.Style?) -> String {
        switch lifetime.owner {
        case .screens: return "its screens keep it alive, and it goes with the last of them"
        case .nobody: return "nothing keeps it alive"
        case .unknown: return "who keeps it alive is not known"
        case .parent: break
        }
        let canBePulledDown = kind == .present && style != .fullScreen && style != .alert
        let exits: [(exit: Lifetime.Exit, words: String, applies: Bool)] = [
            (.finish, "it finishes", kind != .tab), (.back, "the user goes back", kind == .push),
            (.pullDown, "is pulled down", canBePulledDown),
            (.firstScreenDisappears, "its first screen disappears", true),
        ]
        let released = exits.filter { $0.applies && lifetime.releasedOn.contains($0.exit) }.map(\.words)
        guard let first = released.first else { return "\(holder) keeps it for as long as it lives itself" }
        let missed = lifetime.keptAfter.map { "“\($0.event)”" }
        return
            "\(holder) keeps it until \(first.hasPrefix("is ") ? "it " : "")\(listed(released, conjunction: "or"))"
            + (missed.isEmpty ? "" : ", but does not release it after \(listed(missed, conjunction: "or"))")
    }

    private func describe(_ opening: [String?], _ trigger: String?, _ condition: String?, _ data: String?) -> String {
        let rest = [
            trigger.map { "on “\($0)”" }, condition.map { "when \($0)" }, data.map { "passing \($0)" },
        ]
        return (opening + rest).compactMap { $0 }.joined(separator: ", ")
    }

    private func stated(_ facts: [(String, String?)]) -> [(name: String, value: String)] {
        facts.compactMap { name, value in value.map { (name, $0) } }
    }
}
