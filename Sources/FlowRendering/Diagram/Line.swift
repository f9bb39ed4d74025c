/// The kinds of line, in the legend's order. No two that share a view differ by colour alone.
enum Line: String, CaseIterable, Sendable {
    case push, present, root, tab, detail, embed, show, select, back, finish, link
    /// From a screen to a junction.
    case join
    case strong, weak, unknown

    enum Pattern: Sendable {
        case solid, dashed, dotted, double
    }

    enum Head: Sendable {
        case filled, hollow, twin, square, diamond, open
    }

    init(_ kind: Transition.Kind) {
        self =
            switch kind {
            case .root: .root
            case .push: .push
            case .present: .present
            case .tab: .tab
            case .detail: .detail
            case .embed: .embed
            case .show: .show
            case .select: .select
            case .pop, .popToRoot, .dismiss: .back
            case .finish: .finish
            }
    }

    /// Whether it is one of the ways to show something, tabs aside.
    var isManner: Bool { [.push, .present, .root, .detail, .embed, .show].contains(self) }

    var name: String {
        switch self {
        case .select: "switch tab"
        case .link: "deep link"
        case .unknown: "strength unknown"
        default: rawValue
        }
    }

    /// In a row of the map, where only text can be written.
    var sign: String {
        switch self {
        case .push: "›"
        case .present: "↑"
        case .root: "»"
        case .tab: "•"
        case .select: "⇄"
        case .detail: "■"
        case .embed: "◇"
        default: "→"
        }
    }

    var pattern: Pattern {
        switch self {
        case .present, .select, .weak: .dashed
        case .back, .finish, .unknown: .dotted
        case .link: .double
        case .push, .root, .tab, .detail, .embed, .show, .join, .strong: .solid
        }
    }

    var head: Head? {
        switch self {
        case .push, .strong: .filled
        case .present, .weak: .hollow
        case .root: .twin
        case .detail: .square
        case .embed: .diamond
        case .show, .back, .link, .unknown: .open
        case .tab, .select, .finish, .join: nil
        }
    }

    var width: Double { self == .tab || self == .select ? 2.2 : pattern == .dotted ? 1.6 : 1.15 }
}
