import FlowGraph

/// A closed loop of strong references, between the objects that a graph can name.
struct StrongLoop: Hashable, Sendable {
    /// An object on the loop, by its Swift type.
    enum Object: Hashable, Sendable {
        case coordinator(String)
        /// The simulated coordinator's.
        case presenter
        case screen(String)
        case viewModel(ofScreen: String)
    }

    struct Step: Hashable, Sendable {
        let from: Object
        let to: Object
        /// The properties and closures between the two.
        let via: String?
        let source: SourcePosition
    }

    let steps: [Step]
    /// It goes through a screen that is shown after the start, and so opens again when that is popped or replaced.
    var hasLaterScreen: Bool = false
}
