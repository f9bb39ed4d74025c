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

    struct Node: Hashable, Sendable {
        enum Shape: String, Sendable {
            case screen
            /// A coordinator without its screens.
            case coordinator
            /// A view model or a presenter.
            case object
            /// Where a coordinator with several entries starts.
            case start
            /// What sets off a move that no screen makes: launch, an event, or something unknown.
            case cause
            case finish
            /// Where a move back or sideways lands, in words.
            case landing
            case link
            /// Whatever leads to it leads to all that it leads to.
            case junction
        }

        var shape: Shape
        var group: Int
        var title: String = ""
        var caption: String = ""
        var tooltip: String = ""
        var hue: Hue = .neutral
        var emphasis: Emphasis = .normal
        var subject: NodeID?
        /// A step's number in a journey.
        var step: Int?
        var thumbnail: Thumbnail?
        var isEntry: Bool = false
        /// It stands for something that is drawn in full elsewhere.
        var isStub: Bool = false
        /// Other coordinators show the same type.
        var isShared: Bool = false
        /// A coordinator that shows nothing else is folded into this screen.
        var hasOwnCoordinator: Bool = false
        /// Positions in the graph's lists: moves that have no line of their own, and deep links.
        var transitions: [Int] = []
        var deepLinks: [Int] = []

        /// A coordinator with its name as a heading and its details below.
        var isCard: Bool { shape == .coordinator && !isStub }
    }

    /// How an element stands out. Each case has a mark or a weight besides its colour.
    enum Emphasis: String, Sendable {
        case normal, faded, highlighted, added, removed, changed, cycle

        var hue: Hue? {
            switch self {
            case .normal, .faded: nil
            case .highlighted: .blue
            case .added: .green
            case .removed, .cycle: .red
            case .changed: .amber
            }
        }

        var sign: String? {
            switch self {
            case .added: "+"
            case .removed: "−"
            case .changed: "~"
            case .normal, .faded, .highlighted, .cycle: nil
            }
        }

        /// The text after its sign, for where no badge can be drawn.
        func signed(_ text: String) -> String { sign.map { text.isEmpty ? $0 : "\($0) \(text)" } ?? text }
    }
}
