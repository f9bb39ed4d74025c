import FlowGraph

/// What rules share. The costly parts are worked out once, when the first rule asks.
final class RuleContext {
    /// A proof shows this many steps at most, so that its length does not grow with the app.
    private static let longestProof: Int = 16

    let topology: Topology
    let isScanned: Bool
    private(set) lazy var retainGraph: RetainGraph = RetainGraph(topology)
    private(set) lazy var statesWeakReferences: Bool = graph.references.contains { $0.strength == .weak }
    private lazy var journeys: Journeys = Journeys(topology)

    init(_ topology: Topology, isScanned: Bool) {
        self.topology = topology
        self.isScanned = isScanned
    }

    var graph: Graph { topology.graph }

    /// Where a scan has asked the heap, its answer stands unless a correction says otherwise.
    func trustsStatedFacts(of coordinator: NodeID) -> Bool { graph.audit?.corrected.contains(coordinator) ?? true }

    /// The leaks of one kind that a scan proved. One that does not happen on every visit is a note.
    func audited(_ kind: Audit.Kind, as rule: RuleDescription) -> [Finding] {
        (graph.audit?.leaks ?? []).filter { $0.kind == kind }.map { leak in
            let start = graph.transitions.first { move in
                kind != .loop && move.kind.isForward && [move.to, topology.owner(of: move.from)] == leak.nodes
            }
            let notes =
                (start.map(proof) ?? []) + leak.proof.map { Finding.Note(message: $0.message, source: $0.source) }
            var finding = rule.finding(leak.message, at: leak.source, about: leak.subject, notes: notes)
            finding.otherSubjects =
                leak.otherSubjects + (kind == .loop ? statedSubjects(ofLoopThrough: leak.nodes) : [])
            if leak.limit != nil { finding.severity = .note }
            return finding
        }
    }

    /// Every subject that the loop could have as one of stated references, which is how version 1 of a baseline has it.
    private func statedSubjects(ofLoopThrough nodes: [NodeID]) -> [String] {
        let holders = nodes.flatMap { node in Holder.Part.allCases.map { Holder(node: node, part: $0).subject } }
        return holders.flatMap { from in holders.map { "\(from) holds \($0)" } }
    }

    /// The moves that start a child whose lifetime the graph's own facts decide, each with that child. The implied
    /// coordinator is no object, so it has no lifetime.
    var starts: [(move: Transition, child: NodeID)] {
        graph.transitions.compactMap { move in
            guard topology.isStart(move), let child = move.to, !topology.isImplied(child), trustsStatedFacts(of: child)
            else { return nil }
            return (move, child)
        }
    }

    /// Findings name Swift types in full where they are known.
    func name(_ node: NodeID) -> String { topology.typeName(of: node) }

    /// The shortest way to a move and the move itself, a note for each step. It leaves out all up to an unknown step.
    func proof(through move: Transition) -> [Finding.Note] {
        let way = journeys.knownEnd(ofWayTo: move.from, limit: Self.longestProof).compactMap(\.move)
        return (way + [move]).map(note)
    }

    func note(_ move: Transition) -> Finding.Note {
        Finding.Note(message: topology.sentence(for: move, naming: name), source: move.source)
    }
}
