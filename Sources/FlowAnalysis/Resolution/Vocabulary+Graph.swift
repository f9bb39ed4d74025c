import FlowDescription
import FlowGraph
import FlowSupport

extension SourcePosition {
    init(_ place: Place) { self.init(file: place.file, line: place.line, column: place.column) }
}

extension Lifetime {
    init?(_ ownership: Ownership?, at place: Place) {
        guard let ownership else { return nil }
        let source = SourcePosition(place)
        self.init(
            owner: ownership.owner.inGraph,
            releasedOn: ownership.releasedOn.map { Set($0.map(\.inGraph)) } ?? Exit.correct,
            keptAfter: ownership.keptAfter.map { MissedRelease(event: $0, source: source) }, source: source)
    }
}

extension Graph.Coordinator {
    init(_ declared: FlowDescription.Coordinator, id: NodeID) {
        self.init(
            id: id, name: declared.name, type: declared.type, summary: declared.summary,
            scope: declared.scope?.inGraph, router: declared.router, hasUnknownEntry: declared.hasUnknownEntry,
            isStartedElsewhere: declared.isStartedElsewhere, implied: declared.implied,
            lifetime: Lifetime(declared.ownership, at: declared.place),
            source: SourcePosition(declared.place))
    }
}

extension Graph.Screen {
    init(_ declared: FlowDescription.Screen, id: NodeID, coordinator: NodeID) {
        self.init(
            id: id, name: declared.name, type: declared.type, title: declared.title, coordinator: coordinator,
            role: declared.role.inGraph, summary: declared.summary,
            reporting: declared.reporting?.inGraph, closures: declared.closures, viewModel: declared.viewModel,
            image: declared.image, source: SourcePosition(declared.place))
    }
}

extension Graph.Root {
    init(_ start: Move, to: NodeID) {
        self.init(
            to: to, kind: start.kind.inGraph, style: start.style?.inGraph, trigger: start.trigger,
            condition: start.condition, passing: start.passing, summary: start.summary,
            lifetime: Lifetime(start.ownership, at: start.place), source: SourcePosition(start.place))
    }
}

extension Transition {
    init(_ move: Move, from: NodeID, to: NodeID?, origin: Origin, after: NodeID?) {
        self.init(
            from: from, to: to, kind: move.kind.inGraph, origin: origin,
            style: move.style?.inGraph,
            via: move.via?.inGraph, trigger: move.trigger, control: move.control, condition: move.condition,
            passing: move.passing,
            after: after, summary: move.summary, lifetime: Lifetime(move.ownership, at: move.place),
            guessed: move.guessed, source: SourcePosition(move.place))
    }
}

extension Move {
    /// The word that it was written with.
    var word: String { startsChild ? "Start" : kind.rawValue.withCapital }
}
