import FlowGraph

/// An enum case, a tuple, or a `.member` whose type is not yet known.
final class Tagged: Identified {
    /// Empty for a tuple.
    let name: String
    let type: NamedType?
    let payload: [Actual]
    let stamp: Circumstances.Stamp
    /// Where it is written, for one with a payload.
    let position: SourcePosition?
    private(set) lazy var caseNames: [String] = [Atom.tagged(self)].caseNames()

    init(
        name: String, type: NamedType? = nil, payload: [Actual] = [],
        stamp: Circumstances.Stamp = Circumstances.Stamp(),
        position: SourcePosition? = nil
    ) {
        self.position = position
        self.name = name
        self.type = type
        self.payload = payload
        self.stamp = stamp
    }
}
