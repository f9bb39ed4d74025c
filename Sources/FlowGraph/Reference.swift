/// One object holding another. It replaces the reference that correct code would have between the same two.
public struct Reference: Hashable, Sendable {
    /// Whether a reference keeps its target alive.
    public enum Strength: String, CaseIterable, Sendable {
        case strong, weak, unknown
    }

    public var from: Holder
    public var to: Holder
    public var strength: Strength
    /// The property, or chain of properties and closures, that holds it.
    public var via: String?
    public var source: SourcePosition?

    public init(from: Holder, to: Holder, strength: Strength, via: String? = nil, source: SourcePosition? = nil) {
        self.from = from
        self.to = to
        self.strength = strength
        self.via = via
        self.source = source
    }
}

/// An end of a reference: a coordinator or a screen, or an object that belongs to one.
public struct Holder: Hashable, Sendable {
    /// Which of a node's objects is meant.
    public enum Part: String, CaseIterable, Sendable {
        case itself
        /// A screen's view model.
        case viewModel
        /// The navigation controller, or the like, on which a coordinator shows its screens.
        case presenter
    }

    public var node: NodeID
    public var part: Part

    /// As the subject of a finding has it.
    package var subject: String { part == .itself ? node.rawValue : "\(node) \(part.rawValue)" }

    public init(node: NodeID, part: Part = .itself) {
        self.node = node
        self.part = part
    }
}
