import FlowDescription
import FlowGraph
import FlowSupport

/// The moves, deep links and references of corrections, by the node in whose body they stand; `nil` is the flow.
struct CorrectionWords {
    private let place: Place
    private var places: [NodeID: Place] = [:]
    private var stated: [NodeID?: [Declaration]] = [:]
    private var removed: [NodeID?: [Declaration]] = [:]

    init(place: Place) { self.place = place }

    func isDeclared(_ node: NodeID) -> Bool { places[node] != nil }

    mutating func declare(_ node: NodeID, at place: Place) { places[node] = place }

    /// Leaves out the removals that `NodeRemover` sees to.
    mutating func add(_ word: Declaration, in node: NodeID?, isCoordinator: Bool = false) {
        guard case .removal(let removal) = word.content else { return stated[node, default: []].append(word) }
        removed[node, default: []] += removal.body.filter { inner in
            switch inner.content {
            case .coordinator: node != nil
            case .screen: node != nil && !isCoordinator
            default: true
            }
        }
    }

    func renaming(_ ids: [NodeID: NodeID]) -> CorrectionWords {
        func renamed(_ words: [NodeID?: [Declaration]]) -> [NodeID?: [Declaration]] {
            Dictionary(words.map { node, body in (node.map { ids[$0] ?? $0 }, body) }, uniquingKeysWith: +)
        }
        var words = self
        words.places = Dictionary(places.map { (ids[$0] ?? $0, $1) }) { first, _ in first }
        (words.stated, words.removed) = (renamed(stated), renamed(removed))
        return words
    }

    /// The facts to remove and those to state, in the draft's ids. A name that matches nothing is a warning.
    func resolved(in draft: CorrectionDraft) throws(FlowError) -> (removed: Graph, stated: Graph) {
        let topology = Topology(draft.graph)
        let background = FlowResolver.Background(
            formerNames: draft.formerNames,
            parents: Dictionary(draft.graph.coordinators.map { ($0.id, topology.parents(of: $0.id)) }) { first, _ in
                first
            }
            .filter { !$0.value.isEmpty })
        let needless = needlessRemovals(in: draft)
        var errors: [Finding] = []
        let graphs = [removed, stated].map { words in
            let (graph, mistakes) = FlowResolver.attempt(flow(of: topology, with: words), against: background)
            for mistake in mistakes {
                if ![.unknownTarget, .ambiguousTarget].contains(Mistake(rawValue: mistake.rule)) {
                    errors.append(mistake)
                } else if !needless.contains(mistake.source) {
                    draft.warn(mistake.message, at: mistake.source)
                }
            }
            return graph.without(factsAt: Set(mistakes.map(\.source)))
        }
        guard errors.isEmpty else { throw FlowError(errors.uniqued().inSourceOrder()) }
        return (graphs[0], graphs[1])
    }

    /// Where a way to a node is removed that has gone with the node already.
    private func needlessRemovals(in draft: CorrectionDraft) -> Set<SourcePosition?> {
        var sources: Set<SourcePosition?> = []
        func note(_ target: Mention?, at place: Place) {
            if let target, draft.evidence.removals[target.text] != nil { sources.insert(SourcePosition(place)) }
        }
        for word in removed.values.joined() {
            if case .move(let move) = word.content { note(move.target, at: move.place) }
            if case .deepLink(let link) = word.content { note(link.target, at: link.place) }
        }
        return sources
    }

    /// Every node of the graph with only these words in it, so that names resolve as they do in any flow file.
    private func flow(of topology: Topology, with words: [NodeID?: [Declaration]]) -> Flow {
        let coordinators = topology.graph.coordinators.map { node in
            let screens = topology.screens(of: node.id).map {
                Screen(
                    name: $0.name, type: $0.type, title: nil, role: .page, reporting: nil, closures: [], viewModel: nil,
                    image: nil, summary: nil, body: words[$0.id] ?? [], place: places[$0.id] ?? place
                ).declaration
            }
            return Coordinator(
                name: node.name, type: node.type, scope: nil, router: nil, hasUnknownEntry: false,
                isStartedElsewhere: false, implied: node.implied, ownership: nil, summary: nil,
                body: screens + (words[node.id] ?? []), place: places[node.id] ?? place
            ).declaration
        }
        return Flow(name: topology.graph.name, summary: nil, body: coordinators + (words[nil] ?? []), place: place)
    }
}

extension Graph {
    fileprivate func without(factsAt sources: Set<SourcePosition?>) -> Graph {
        var graph = self
        graph.roots.removeAll { sources.contains($0.source) }
        graph.transitions.removeAll { sources.contains($0.source) }
        graph.deepLinks.removeAll { sources.contains($0.source) }
        graph.references.removeAll { sources.contains($0.source) }
        return graph
    }
}
