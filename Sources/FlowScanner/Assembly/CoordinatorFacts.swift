import FlowGraph
import FlowSupport

/// What the simulation found of one coordinator, as plain values.
struct CoordinatorFacts: Sendable {
    /// An end of a move, by its Swift type.
    enum Node: Hashable, Sendable {
        case screen(String)
        case coordinator(String)

        var name: String {
            switch self {
            case .screen(let name), .coordinator(let name): name
            }
        }
    }

    struct Screen: Hashable, Sendable {
        /// Its type, and where another has that name also its place. Moves name it by this.
        let label: String
        let type: String
        let role: Graph.Screen.Role
        var viewModel: String?
        var reporting: Graph.Screen.Reporting?
        var closures: [String] = []
        var title: String?
        var summary: String?
        var declaration: SourcePosition?
        var files: [String] = []
        var elements: [Graph.Element] = []
        let source: SourcePosition
    }

    /// A screen, with the type of the coordinator that has it.
    struct Place: Hashable, Sendable {
        let coordinator: String
        let screen: String
    }

    struct Move: Hashable, Sendable {
        var origin: Transition.Origin
        /// The screen that triggers it, or the child that it follows.
        var from: Node?
        var to: Node?
        var kind: Transition.Kind
        var style: Transition.Style?
        var via: Transition.Via?
        var trigger: String?
        var control: String?
        var touches: [Transition.Touch]?
        var condition: String?
        var passing: String?
        var link: LinkPattern?
        var source: SourcePosition
        /// The calls that lead to it, outermost first.
        var trace: [Finding.Note] = []
        var sender: Place?
        var lands: Place?
        /// For a switch of tab by its index, until all tabs are known.
        var tabPosition: Int?
        /// It leads to a screen of the implied coordinator.
        var isToSharedScreen: Bool = false
        /// A real URL made it, and others like that were not tried.
        var isOfUnfinishedLink: Bool = false
        var isGuess: Bool = false

        var isEntry: Bool { origin == .entry && kind.isForward }

        /// The same for all that differ only in the calls that led to them.
        var untraced: Move {
            var move = self
            move.trace = []
            return move
        }
    }

    let type: NamedType
    var screens: [Screen] = []
    var moves: [Move] = []
    var gaps: [Graph.Unresolved] = []
    var router: String?

    /// Adds the facts of another coordinator of the same name.
    mutating func merge(_ other: CoordinatorFacts) {
        screens = (screens + other.screens).uniqued(by: \.label)
        moves += other.moves
        gaps += other.gaps
    }
}
