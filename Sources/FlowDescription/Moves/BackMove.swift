/// A move back. Flowmap works out where it can land. See ``Move`` for the arguments that all moves take.
public protocol BackMove: CoordinatorContent, ScreenContent {
    /// What the move does.
    static var kind: Move.Kind { get }

    /// Wraps what the other initializers state.
    init(declaration: Declaration)
}

extension BackMove {
    /// Goes back.
    public init(
        on trigger: String? = nil, control: String? = nil, after child: String? = nil, when condition: String? = nil,
        passing: String? = nil,
        via: Move.Via? = nil, origin: Move.Origin? = nil, sender: ScreenMention? = nil, guessed: Bool = false,
        summary: String? = nil,
        file: String = #filePath,
        line: Int = #line, column: Int = #column
    ) {
        let move = Move(
            Self.kind, trigger: trigger, control: control, after: child.map(Mention.name), condition: condition,
            passing: passing,
            via: via, origin: origin, sender: sender, guessed: guessed, summary: summary,
            place: Place(file, line, column))
        self.init(declaration: Declaration(.move(move)))
    }

    /// Goes back after a child, given by type, finishes.
    public init(
        on trigger: String? = nil, control: String? = nil, after child: Any.Type, when condition: String? = nil,
        passing: String? = nil,
        via: Move.Via? = nil, origin: Move.Origin? = nil, sender: ScreenMention? = nil, guessed: Bool = false,
        summary: String? = nil,
        file: String = #filePath,
        line: Int = #line, column: Int = #column
    ) {
        let move = Move(
            Self.kind, trigger: trigger, control: control, after: Mention(child), condition: condition,
            passing: passing, via: via,
            origin: origin, sender: sender, guessed: guessed, summary: summary, place: Place(file, line, column))
        self.init(declaration: Declaration(.move(move)))
    }
}

/// Goes back one screen on the navigation stack.
///
/// ```swift
/// Screen("Payment") { Pop(on: "edit address") }
/// ```
public struct Pop: BackMove {
    /// The kind of move that the word states.
    public static let kind: Move.Kind = .pop
    /// What the word states.
    public let declaration: Declaration

    /// Wraps what the word states. A flow uses the other initializers.
    public init(declaration: Declaration) { self.declaration = declaration }
}

/// Goes back to the first screen of the navigation stack.
///
/// ```swift
/// Screen("Order Detail") { PopToRoot(on: "done") }
/// ```
public struct PopToRoot: BackMove {
    /// The kind of move that the word states.
    public static let kind: Move.Kind = .popToRoot
    /// What the word states.
    public let declaration: Declaration

    /// Wraps what the word states. A flow uses the other initializers.
    public init(declaration: Declaration) { self.declaration = declaration }
}

/// Closes the modal that the screen is in.
///
/// ```swift
/// Screen("Filters") { Dismiss(on: "apply") }
/// ```
public struct Dismiss: BackMove {
    /// The kind of move that the word states.
    public static let kind: Move.Kind = .dismiss
    /// What the word states.
    public let declaration: Declaration

    /// Wraps what the word states. A flow uses the other initializers.
    public init(declaration: Declaration) { self.declaration = declaration }
}

/// Ends the coordinator, and hands control back to its parent.
///
/// ```swift
/// Screen("Confirmation") { Finish(on: "ordered", passing: "order") }
/// ```
public struct Finish: BackMove {
    /// The kind of move that the word states.
    public static let kind: Move.Kind = .finish
    /// What the word states.
    public let declaration: Declaration

    /// Wraps what the word states. A flow uses the other initializers.
    public init(declaration: Declaration) { self.declaration = declaration }
}
