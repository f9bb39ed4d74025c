import FlowGraph

/// What the simulation of one coordinator found, as plain values.
struct CoordinatorFacts: Sendable {
    /// An end of a move, by its Swift type.
    enum Node: Hashable, Sendable {
        case screen(String)
        case coordinator(String)
    }

    struct Screen: Sendable {
        let type: String
        let role: Graph.Screen.Role
        var viewModel: String?
        var reporting: Graph.Screen.Reporting?
        var closures: [String] = []
        let source: SourcePosition
    }

    struct Move: Sendable {
        var origin: Transition.Origin
        /// The screen that triggers it, or the child that it follows.
        var from: Node?
        var to: Node?
        var kind: Transition.Kind
        var style: Transition.Style?
        var via: Transition.Via?
        var trigger: String?
        var link: String?
        let source: SourcePosition
        /// For a start: the routes that the child is told to begin with.
        var firstRoutes: [String] = []
        /// For a start: the child's first screen, where the parent's side makes it.
        var firstScreen: Screen?
    }

    let type: NamedType
    var screens: [Screen] = []
    var moves: [Move] = []
    var gaps: [Graph.Unresolved] = []
    var router: String?
    var ownership: OwnershipFacts?
    /// The candidates that it took for coordinators; it must be simulated again if one turns out not to be.
    var consulted: Set<NamedType> = []
    /// The app's types whose code ran on its behalf.
    var tools: Set<NamedType> = []

    /// Whether it decides any navigation, which is what makes a candidate a coordinator.
    var navigates: Bool {
        let frames: [Node?] = screens.filter {
            $0.role == .container && ["TabView", "UITabBarController"].contains($0.type)
        }.map { .screen($0.type) }
        return moves.contains { $0.kind.isForward && !frames.contains($0.to) }
    }
}
