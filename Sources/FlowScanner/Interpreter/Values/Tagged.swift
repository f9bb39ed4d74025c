import FlowGraph

/// An enum case, a tuple, or a `.member` whose type is not yet known.
final class Tagged: Identified {
    /// Empty for a tuple.
    let name: String
    let type: NamedType?
    let payload: [Actual]
    /// What the host's part of the context was as it was made.
    let hostPart: AnyObject?
    private let place: Context.Place?
    /// The one that it was made from, as that was given its type.
    private(set) var untyped: Tagged?
    private(set) lazy var likeness: Likeness = Likeness([payload.likeness], name.hashValue)

    init(
        name: String, type: NamedType? = nil, payload: [Actual] = [], hostPart: AnyObject? = nil,
        position: SourcePosition? = nil
    ) {
        place = position.map { Context.Place($0, event: 0) }
        self.name = name
        self.type = type
        self.payload = payload
        self.hostPart = hostPart
    }

    /// Where it is written, for one with a payload.
    var position: SourcePosition? { place?.position }

    func with(type: NamedType?, payload: [Actual]) -> Tagged {
        let changed = Tagged(name: name, type: type, payload: payload, hostPart: hostPart, position: position)
        changed.untyped = self.type == nil ? self : untyped
        return changed
    }

    /// Whether both are one case with no payload, made in the same circumstances.
    func isSame(as other: Tagged) -> Bool {
        payload.isEmpty && other.payload.isEmpty && type === other.type && hostPart === other.hostPart
            && name.isSpelled(other.name)
    }
}
