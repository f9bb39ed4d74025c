extension Diagram {
    /// Nodes that are laid out together: a coordinator's box, or without a `subject` nodes that have no frame.
    struct Group: Hashable, Sendable {
        var subject: NodeID?
        var title: String = ""
        var caption: String = ""
        var tooltip: String = ""
        var hue: Hue = .neutral
        var emphasis: Emphasis = .normal

        var isBox: Bool { subject != nil }
    }
}
