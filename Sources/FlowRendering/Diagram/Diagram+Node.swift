extension Diagram {
    /// One shape with its text: a screen, a coordinator, or something that a line needs as its end.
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
            /// A screen of the map, with its moves as rows.
            case card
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
        /// Of a card: the lines below its title, and its moves.
        var remarks: [String] = []
        var rows: [Row] = []
        /// Of a card of the storyboard: the phone that it is drawn as.
        var sketch: Sketch?
        /// The position of the remark that lists guessed deep links.
        var guessedRemark: Int?

        /// A coordinator with its name as a heading and its details below.
        var hasHeading: Bool { shape == .coordinator && !isStub }
    }
}
