import FlowSupport

extension Graph {
    /// A breach of what all code that takes a graph may assume.
    package struct Defect: Hashable, Sendable {
        /// The JSON key of the list that holds the faulty fact.
        package let list: String
        package let index: Int
        package let problem: String
    }

    /// Empty for every graph that a flow file can state.
    package var defects: [Defect] {
        let checker = DefectChecker(self)
        var ids: Set<NodeID> = []
        var names: [NodeID?: Set<String>] = [:]
        func identity(_ id: NodeID, _ name: String, in owner: NodeID?) -> String? {
            if !ids.insert(id).inserted { return "the id \(id.rawValue.quoted) is used twice" }
            if !names[owner, default: []].insert(name).inserted { return "the name \(name.quoted) is used twice" }
            return name.isEmpty ? "the name is empty" : nil
        }
        func check<Fact>(_ list: String, _ facts: [Fact], _ problem: (Fact) -> String?) -> [Defect] {
            facts.enumerated().compactMap { index, fact in
                problem(fact).map { Defect(list: list, index: index, problem: $0) }
            }
        }
        return [
            check("roots", roots, checker.problem),
            check("coordinators", coordinators) {
                identity($0.id, $0.name, in: nil)
                    ?? ($0.implied && $0.id != checker.implied ? "another coordinator is already the implied one" : nil)
            },
            check("screens", screens) {
                identity($0.id, $0.name, in: $0.coordinator)
                    ?? checker.expect(.coordinator, $0.coordinator, "coordinator")
            },
            check("transitions", transitions, checker.problem),
            check("deepLinks", deepLinks) {
                checker.expect(nil, $0.to, "to") ?? checker.problem(landing: $0.lands, of: $0.to)
            },
            check("references", references) { checker.problem($0.from, "from") ?? checker.problem($0.to, "to") },
            check("unresolved", unresolved) { checker.expect(.coordinator, $0.coordinator, "coordinator") },
        ].flatMap { $0 }
    }
}

private struct DefectChecker {
    enum Sort: String {
        case coordinator, screen
    }

    let implied: NodeID?
    private let coordinators: Set<NodeID>
    private let owners: [NodeID: NodeID]

    init(_ graph: Graph) {
        implied = graph.coordinators.first(where: \.implied)?.id
        coordinators = Set(graph.coordinators.map(\.id))
        owners = Dictionary(graph.screens.map { ($0.id, $0.coordinator) }) { first, _ in first }
    }

    func expect(_ sort: Sort?, _ id: NodeID?, _ key: String) -> String? {
        guard let id else { return nil }
        let actual: Sort? = coordinators.contains(id) ? .coordinator : owners[id] != nil ? .screen : nil
        guard let actual else { return "\"\(key)\" is \(id.rawValue.quoted), but nothing has that id" }
        guard let sort, sort != actual else { return nil }
        return "\"\(key)\" must be a \(sort.rawValue), but \(id.rawValue.quoted) is a \(actual.rawValue)"
    }

    func problem(_ root: Graph.Root) -> String? {
        guard root.kind.isForward else { return "launch cannot \(root.kind.rawValue)" }
        return expect(.coordinator, root.to, "to") ?? problem(root.style, root.kind)
    }

    func problem(_ move: Transition) -> String? {
        let ends =
            expect(move.origin == .screen ? .screen : .coordinator, move.from, "from") ?? expect(nil, move.to, "to")
        if let problem = ends ?? expect(.coordinator, move.after, "after") ?? problem(move.style, move.kind) {
            return problem
        }
        if let problem = expect(.screen, move.sender, "sender") ?? problem(landing: move.lands, of: move.to) {
            return problem
        }
        if move.sender != nil && move.origin == .screen { return "only a coordinator's own move has a \"sender\"" }
        if move.lands != nil && !move.kind.isForward { return "a \(move.kind.rawValue) has no \"lands\"" }
        if move.kind.isBack != (move.to == nil) {
            return "a \(move.kind.rawValue) \(move.kind.isBack ? "has no" : "needs a") \"to\""
        }
        let startsChild = move.kind.isForward && move.to.map(coordinators.contains) == true
        if move.lifetime != nil && !startsChild { return "only the start of a coordinator has a \"lifetime\"" }
        if move.kind.isForward, let to = move.to, !startsChild, owners[to] != owners[move.from] ?? move.from,
            owners[to] != implied
        {
            return "\(to.rawValue.quoted) is a screen of another coordinator; start that coordinator"
        }
        return nil
    }

    func problem(landing: NodeID?, of target: NodeID?) -> String? {
        guard landing != nil, target.map(coordinators.contains) != true else {
            return expect(.screen, landing, "lands")
        }
        return "only a way to a coordinator has a \"lands\""
    }

    func problem(_ holder: Holder, _ key: String) -> String? {
        expect(holder.part == .viewModel ? .screen : holder.part == .presenter ? .coordinator : nil, holder.node, key)
    }

    private func problem(_ style: Transition.Style?, _ kind: Transition.Kind) -> String? {
        style != nil && kind != .present ? "only a present has a \"style\"" : nil
    }
}
