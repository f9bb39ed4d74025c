// The values whose JSON is not simply their properties.

extension NodeID: Codable {
    /// Reads a plain string.
    public init(from decoder: any Decoder) throws { try self.init(String(from: decoder)) }

    /// Writes a plain string.
    public func encode(to encoder: any Encoder) throws { try rawValue.encode(to: encoder) }
}

extension Reference: Codable {
    private struct Flat: Codable {
        let from: NodeID
        let fromPart: Holder.Part?
        let to: NodeID
        let toPart: Holder.Part?
        let strength: Strength
        let via: String?
        let source: SourcePosition?
    }

    /// Reads the keys that graph JSON has for it.
    public init(from decoder: any Decoder) throws {
        let flat = try Flat(from: decoder)
        self.init(
            from: Holder(node: flat.from, part: flat.fromPart ?? .itself),
            to: Holder(node: flat.to, part: flat.toPart ?? .itself), strength: flat.strength, via: flat.via,
            source: flat.source)
    }

    /// Writes the keys that graph JSON has for it.
    public func encode(to encoder: any Encoder) throws {
        try Flat(
            from: from.node, fromPart: from.part == .itself ? nil : from.part, to: to.node,
            toPart: to.part == .itself ? nil : to.part, strength: strength, via: via, source: source
        ).encode(to: encoder)
    }
}
