/// One object holding another. It replaces the reference that correct code would have between the same two.
public struct Reference: Hashable, Sendable {
    /// Whether a reference keeps its target alive.
    public enum Strength: String, CaseIterable, Sendable {
        case strong, weak, unknown
    }

    /// The object that has the reference.
    public var from: Holder
    /// The object that it points at.
    public var to: Holder
    /// Whether it keeps that object alive.
    public var strength: Strength
    /// The property, or chain of properties and closures, that holds it.
    public var via: String?
    /// Where it is in the source, if that is known.
    public var source: SourcePosition?

    /// It replaces the reference that correct code has between the same two objects.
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

    /// The screen or coordinator.
    public var node: NodeID
    /// That node, or an object that belongs to it.
    public var part: Part

    /// As the subject of a finding has it.
    package var subject: String { part == .itself ? node.rawValue : "\(node) \(part.rawValue)" }

    /// With no `part`, the node itself.
    public init(node: NodeID, part: Part = .itself) {
        self.node = node
        self.part = part
    }
}
