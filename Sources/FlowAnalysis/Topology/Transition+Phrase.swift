import FlowGraph

extension Transition {
    /// What the move does, in a few words: "push", "present as sheet", "pop to root".
    package var phrase: String { Self.phrase(kind: kind, style: style) }

    package static func phrase(kind: Kind, style: Style?) -> String {
        switch (kind, style) {
        case (.present, .fullScreen?): "present full screen"
        case (.present, let style?): "present as \(style.rawValue)"
        case (.root, _), (.tab, _), (.detail, _): "show as \(kind.rawValue)"
        case (.select, _): "switch tab"
        case (.popToRoot, _): "pop to root"
        default: kind.rawValue
        }
    }
}
