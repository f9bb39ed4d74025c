import FlowGraph
import FlowSupport

extension Graph {
    /// States each lifetime that differs from that of correct code, and every reference of each proven loop.
    mutating func addOwnership(from survey: Survey) {
        let judge = LifetimeJudge(survey)
        let types = Dictionary(
            uniqueKeysWithValues: coordinators.filter { !$0.implied }.map { ($0.id, $0.type ?? $0.name) })
        let owners = Dictionary(uniqueKeysWithValues: screens.map { ($0.id, $0.coordinator) })
        for (position, move) in transitions.enumerated() where move.kind.isForward {
            guard let child = move.to.flatMap({ types[$0] }),
                let parent = types[owners[move.from] ?? move.from]
            else { continue }
            transitions[position].lifetime = judge.lifetime(of: child, in: parent, startedBy: move)
        }
        for (position, root) in roots.enumerated() {
            roots[position].lifetime = types[root.to].flatMap(judge.lifetime(ofRoot:))
        }
        hoistCommonOwners()
        let ids = Dictionary(types.map { ($1, $0) }, uniquingKeysWith: min)
        let started = Set(transitions.filter { $0.kind.isForward && $0.kind != .tab }.map(\.to))
        references = survey.coordinators.flatMap { facts in
            // Only a stack that is thrown away whole leaks its later screens, and an app's own never is.
            (facts.ownership?.loops ?? []).filter { !$0.hasLaterScreen || started.contains(ids[facts.type.name]) }
                .flatMap { references(of: $0, in: facts.type.name, ids: ids) }
        }.uniqued()
    }

    /// An owner that is the same for all starts of a coordinator is said once, on the coordinator.
    private mutating func hoistCommonOwners() {
        let starts: [NodeID?: [Int]] = Dictionary(
            grouping: transitions.indices.filter { transitions[$0].kind.isForward }
        ) {
            transitions[$0].to
        }
        let launched = Set(roots.map(\.to))
        for (position, coordinator) in coordinators.enumerated() where !launched.contains(coordinator.id) {
            let owners = starts[coordinator.id, default: []].map { transitions[$0].lifetime?.owner }
                .uniqued()
            guard owners.count == 1, let owner = owners[0], owner == .screens || owner == .unknown
            else { continue }
            coordinators[position].lifetime = Lifetime(owner: owner, source: coordinator.source)
            for start in starts[coordinator.id] ?? [] { transitions[start].lifetime = nil }
        }
    }

    /// None, unless the graph has every object of the loop.
    private func references(of loop: StrongLoop, in coordinator: String, ids: [String: NodeID]) -> [Reference] {
        func screen(_ type: String) -> NodeID? {
            screens.first { $0.coordinator == ids[coordinator] && $0.type == type }?.id
        }
        func holder(_ object: StrongLoop.Object) -> Holder? {
            switch object {
            case .coordinator(let type): ids[type].map { Holder(node: $0) }
            case .presenter: ids[coordinator].map { Holder(node: $0, part: .presenter) }
            case .screen(let type): screen(type).map { Holder(node: $0) }
            case .viewModel(let type): screen(type).map { Holder(node: $0, part: .viewModel) }
            }
        }
        let references: [Reference] = loop.steps.compactMap { step in
            guard let from = holder(step.from), let to = holder(step.to) else { return nil }
            return Reference(from: from, to: to, strength: .strong, via: step.via, source: step.source)
        }
        return references.count == loop.steps.count ? references : []
    }
}
