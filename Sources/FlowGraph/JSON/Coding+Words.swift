import FlowSupport

extension Decoder {
    /// A case of an enum. Unlike the standard error, this one lists the words to choose from.
    fileprivate func word<Word: RawRepresentable<String> & CaseIterable>() throws -> Word {
        let text = try String(from: self)
        if let word = Word(rawValue: text) { return word }
        let words = Word.allCases.map(\.rawValue).joined(separator: ", ")
        throw DecodingError.dataCorrupted(
            .init(codingPath: codingPath, debugDescription: "is \(text.quoted), which is not one of \(words)"))
    }
}

extension Graph.Coordinator.Scope: Codable {
    /// Reads the case's name. An error lists the names that there are.
    public init(from decoder: any Decoder) throws { self = try decoder.word() }
}

extension Graph.Screen.Role: Codable {
    /// Reads the case's name. An error lists the names that there are.
    public init(from decoder: any Decoder) throws { self = try decoder.word() }
}

extension Graph.Screen.Reporting: Codable {
    /// Reads the case's name. An error lists the names that there are.
    public init(from decoder: any Decoder) throws { self = try decoder.word() }
}

extension Graph.Element.Kind: Codable {
    /// Reads the case's name. An error lists the names that there are.
    public init(from decoder: any Decoder) throws { self = try decoder.word() }
}

extension Transition.Kind: Codable {
    /// Reads the case's name. An error lists the names that there are.
    public init(from decoder: any Decoder) throws { self = try decoder.word() }
}

extension Transition.Origin: Codable {
    /// Reads the case's name. An error lists the names that there are.
    public init(from decoder: any Decoder) throws { self = try decoder.word() }
}

extension Transition.Style: Codable {
    /// Reads the case's name. An error lists the names that there are.
    public init(from decoder: any Decoder) throws { self = try decoder.word() }
}

extension Transition.Via: Codable {
    /// Reads the case's name. An error lists the names that there are.
    public init(from decoder: any Decoder) throws { self = try decoder.word() }
}

extension Lifetime.Owner: Codable {
    /// Reads the case's name. An error lists the names that there are.
    public init(from decoder: any Decoder) throws { self = try decoder.word() }
}

extension Lifetime.Exit: Codable {
    /// Reads the case's name. An error lists the names that there are.
    public init(from decoder: any Decoder) throws { self = try decoder.word() }
}

extension Reference.Strength: Codable {
    /// Reads the case's name. An error lists the names that there are.
    public init(from decoder: any Decoder) throws { self = try decoder.word() }
}

extension Holder.Part: Codable {
    /// Reads the case's name. An error lists the names that there are.
    public init(from decoder: any Decoder) throws { self = try decoder.word() }
}

extension Audit.Kind: Codable {
    package init(from decoder: any Decoder) throws { self = try decoder.word() }
}

extension Audit.Limit: Codable {
    package init(from decoder: any Decoder) throws { self = try decoder.word() }
}

extension Transition.Touch.Kind: Codable {
    package init(from decoder: any Decoder) throws { self = try decoder.word() }
}
