// The compiler's own `Codable` code picks these overloads, so a key that may be left out needs no hand-written coder.

extension KeyedDecodingContainer {
    func decode(_ type: Bool.Type, forKey key: Key) throws -> Bool { try decodeIfPresent(type, forKey: key) ?? false }

    func decode<Element: Decodable>(_ type: [Element].Type, forKey key: Key) throws -> [Element] {
        try decodeIfPresent(type, forKey: key) ?? []
    }

    func decode(_ type: Graph.Screen.Role.Type, forKey key: Key) throws -> Graph.Screen.Role {
        try decodeIfPresent(type, forKey: key) ?? .page
    }

    func decode(_ type: Transition.Origin.Type, forKey key: Key) throws -> Transition.Origin {
        try decodeIfPresent(type, forKey: key) ?? .screen
    }

    func decode(_ type: Set<Lifetime.Exit>.Type, forKey key: Key) throws -> Set<Lifetime.Exit> {
        try decodeIfPresent(type, forKey: key) ?? Lifetime.Exit.correct
    }
}

extension KeyedEncodingContainer {
    mutating func encode(_ flag: Bool, forKey key: Key) throws { try encodeIfPresent(flag ? true : nil, forKey: key) }

    mutating func encode(_ names: [String], forKey key: Key) throws {
        try encodeIfPresent(names.isEmpty ? nil : names, forKey: key)
    }

    mutating func encode(_ missed: [Lifetime.MissedRelease], forKey key: Key) throws {
        try encodeIfPresent(missed.isEmpty ? nil : missed, forKey: key)
    }

    mutating func encode(_ elements: [Graph.Element], forKey key: Key) throws {
        try encodeIfPresent(elements.isEmpty ? nil : elements, forKey: key)
    }

    /// In a fixed order, which a set does not have.
    mutating func encode(_ exits: Set<Lifetime.Exit>, forKey key: Key) throws {
        try encode(Lifetime.Exit.allCases.filter(exits.contains), forKey: key)
    }
}
