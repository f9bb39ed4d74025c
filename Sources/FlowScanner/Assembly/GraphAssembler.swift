import FlowGraph
import FlowSupport

/// Joins the facts of all coordinators into one graph.
struct GraphAssembler {
    private let survey: Survey
    private let index: SymbolIndex
    private let coordinators: [CoordinatorFacts]
    private let ids: [String: NodeID]
    private let names: [String: String]

    init(_ survey: Survey, index: SymbolIndex) {
        self.survey = survey
        self.index = index
        let cleaned = MoveCleaner(survey).coordinators
        let types = cleaned.map(\.type.name)
        let shortNames = DisplayNames.of(types)
        names = Dictionary(uniqueKeysWithValues: zip(types, shortNames))
        ids = Dictionary(uniqueKeysWithValues: zip(types, NodeID.make(for: zip(shortNames, types).map { ($0, $1) })))
        coordinators = cleaned
    }

    func graph(named name: String) -> Graph {
        var graph = Graph(name: name, roots: roots)
        let parentless = Set(survey.parentless.map(\.name))
        for facts in inOrderOfAppearance(from: graph.roots) {
            guard let id = ids[facts.type.name] else { continue }
            let isLoose = parentless.contains(facts.type.name) && !graph.roots.contains { $0.to == id }
            graph.coordinators.append(
                Graph.Coordinator(
                    id: id, name: names[facts.type.name] ?? facts.type.name, type: facts.type.name,
                    router: facts.router,
                    hasUnknownEntry: !facts.screens.isEmpty && !facts.moves.contains { $0.origin == .entry },
                    isStartedElsewhere: isLoose && isMentionedElsewhere(facts.type), source: facts.type.position))
            add(facts, as: id, to: &graph)
        }
        graph.deepLinks = graph.deepLinks.uniqued()
        graph.unresolved = graph.unresolved.uniqued()
        graph.addOwnership(from: survey)
        return graph.inStableOrder()
    }

    private func add(_ facts: CoordinatorFacts, as id: NodeID, to graph: inout Graph) {
        let types = facts.screens.map(\.type)
        let shortNames = DisplayNames.of(types)
        let screenIDs = NodeID.make(for: zip(shortNames, types).map { ($0, $1) }, in: id)
        func resolve(_ node: CoordinatorFacts.Node?) -> NodeID? {
            switch node {
            case .screen(let type): types.firstIndex(of: type).map { screenIDs[$0] }
            case .coordinator(let type): ids[type]
            case nil: nil
            }
        }
        for (position, screen) in facts.screens.enumerated() {
            graph.screens.append(
                Graph.Screen(
                    id: screenIDs[position], name: shortNames[position], type: screen.type, coordinator: id,
                    role: screen.role,
                    reporting: screen.reporting, closures: screen.closures, viewModel: screen.viewModel,
                    source: screen.source))
        }
        for move in facts.moves where move.to == nil || resolve(move.to) != nil {
            if let pattern = move.link, let target = resolve(move.to), move.origin != .screen {
                graph.deepLinks.append(Graph.DeepLink(pattern: pattern, to: target, source: move.source))
                if facts.moves.contains(where: { $0.to == move.to && $0.link == nil && $0.kind.isForward }) { continue }
            }
            graph.transitions.append(
                Transition(
                    from: move.origin == .screen ? resolve(move.from) ?? id : id, to: resolve(move.to), kind: move.kind,
                    origin: move.origin == .event && move.trigger == nil && move.from == nil ? .unknown : move.origin,
                    style: move.style, via: move.via, trigger: move.trigger,
                    after: move.origin == .event ? resolve(move.from) : nil, source: move.source))
        }
        graph.unresolved += facts.gaps.map { Graph.Unresolved(message: $0.message, coordinator: id, source: $0.source) }
    }

    /// What launch starts; where that cannot be seen, the parentless coordinator that leads to the most others.
    private var roots: [Graph.Root] {
        let parentless = survey.parentless.map(\.name)
        var found: [Graph.Root] = []
        for move in survey.launches.flatMap(\.moves).sorted(by: { $0.kind == .tab && $1.kind != .tab })
        where move.kind.isForward {
            guard case .coordinator(let type) = move.to, parentless.contains(type), let id = ids[type],
                !found.contains(where: { $0.to == id })
            else { continue }
            found.append(Graph.Root(to: id, kind: move.kind == .tab ? .tab : .root, source: move.source))
        }
        guard found.isEmpty else { return found }
        let candidates = (parentless.nonEmpty ?? coordinators.map(\.type.name)).compactMap { ids[$0] }
        let reach = candidates.map { reachable(from: [$0]).count }
        return zip(candidates, reach).first { $1 == reach.max() }.map { [Graph.Root(to: $0.0)] } ?? []
    }

    private func reachable(from starts: [NodeID]) -> [CoordinatorFacts] {
        let byID = Dictionary(
            uniqueKeysWithValues: coordinators.map { (ids[$0.type.name], $0) })
        var seen: Set<NodeID> = []
        var order: [CoordinatorFacts] = []
        var pending: [NodeID] = starts.reversed()
        while let id = pending.popLast() {
            guard seen.insert(id).inserted, let facts = byID[id] else { continue }
            order.append(facts)
            for case .coordinator(let child) in facts.moves.compactMap(\.to).reversed() {
                pending += ids[child].map { [$0] } ?? []
            }
        }
        return order
    }

    private func inOrderOfAppearance(from roots: [Graph.Root]) -> [CoordinatorFacts] {
        reachable(from: roots.map(\.to) + (survey.parentless + coordinators.map(\.type)).compactMap { ids[$0.name] })
    }

    /// Whether anything but its own code names the type, and so may create it.
    private func isMentionedElsewhere(_ type: NamedType) -> Bool {
        let own = index.files(of: type)
        if index.files(mentioning: type.simpleName).contains(where: { file in !own.contains { $0 === file } }) {
            return true
        }
        return index.storyboards.contains { $0.scenes.contains { $0.customClass == type.simpleName } }
            || own.flatMap(\.facts.types).contains { $0.code.mentionedNames.contains(type.simpleName) }
            || type.declaration?.attributes.contains { $0 == "objc" || $0 == "objcMembers" || $0 == "main" } == true
    }
}
