extension Diagram {
    /// Nodes that are laid out together: a coordinator's box, or without a `subject` nodes that have no frame.
    struct Group: Hashable, Sendable {
        var subject: NodeID?
        var title: String = ""
        var caption: String = ""
        var tooltip: String = ""
        var hue: Hue = .neutral
        var emphasis: Emphasis = .normal
        /// It holds all screens of an app without coordinators, so a frame would say nothing.
        var isWholeApp: Bool = false

        var isBox: Bool { subject != nil }
        var hasFrame: Bool { isBox && !isWholeApp }
    }
}
