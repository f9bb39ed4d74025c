/// A move that shows a screen of the same coordinator, or with `in:` of the implied one. See ``Move`` for the arguments that all moves take.
public protocol ForwardMove: CoordinatorContent, ScreenContent {
    /// What the move does.
    static var kind: Move.Kind { get }

    /// Wraps what the other initializers state.
    init(declaration: Declaration)
}

extension ForwardMove {
    /// Shows a screen, given by name.
    public init(
        _ screen: String, in coordinator: String? = nil, on trigger: String? = nil, control: String? = nil,
        after child: String? = nil,
        when condition: String? = nil,
        passing: String? = nil, via: Move.Via? = nil, origin: Move.Origin? = nil, sender: ScreenMention? = nil,
        guessed: Bool = false, summary: String? = nil,
        file: String = #filePath, line: Int = #line, column: Int = #column
    ) {
        let move = Move(
            Self.kind, target: .name(screen), coordinator: coordinator.map(Mention.name), trigger: trigger,
            control: control,
            after: child.map(Mention.name), condition: condition,
            passing: passing, via: via, origin: origin, sender: sender, guessed: guessed, summary: summary,
            place: Place(file, line, column))
        self.init(declaration: Declaration(.move(move)))
    }

    /// Shows a screen, given by type.
    public init(
        _ screen: Any.Type, in coordinator: String? = nil, on trigger: String? = nil, control: String? = nil,
        after child: Any.Type? = nil,
        when condition: String? = nil,
        passing: String? = nil, via: Move.Via? = nil, origin: Move.Origin? = nil, sender: ScreenMention? = nil,
        guessed: Bool = false, summary: String? = nil,
        file: String = #filePath, line: Int = #line, column: Int = #column
    ) {
        let move = Move(
            Self.kind, target: Mention(screen), coordinator: coordinator.map(Mention.name), trigger: trigger,
            control: control,
            after: child.map(Mention.init), condition: condition,
            passing: passing, via: via, origin: origin, sender: sender, guessed: guessed, summary: summary,
            place: Place(file, line, column))
        self.init(declaration: Declaration(.move(move)))
    }
}

/// Replaces all that the coordinator shows with one screen.
///
/// ```swift
/// Screen("Launch") { Root("Home", on: "ready") }
/// ```
public struct Root: ForwardMove {
    /// The kind of move that the word states.
    public static let kind: Move.Kind = .root
    /// What the word states.
    public let declaration: Declaration

    /// Wraps what the word states. A flow uses the other initializers.
    public init(declaration: Declaration) { self.declaration = declaration }
}

/// Pushes a screen onto the navigation stack.
///
/// ```swift
/// Screen("List") { Push("Product", on: "select", passing: "productID") }
/// ```
public struct Push: ForwardMove {
    /// The kind of move that the word states.
    public static let kind: Move.Kind = .push
    /// What the word states.
    public let declaration: Declaration

    /// Wraps what the word states. A flow uses the other initializers.
    public init(declaration: Declaration) { self.declaration = declaration }
}

/// Adds a screen as the next tab.
///
/// ```swift
/// Screen("Tabs", role: .container) { Tab("Feed") }
/// ```
public struct Tab: ForwardMove {
    /// The kind of move that the word states.
    public static let kind: Move.Kind = .tab
    /// What the word states.
    public let declaration: Declaration

    /// Wraps what the word states. A flow uses the other initializers.
    public init(declaration: Declaration) { self.declaration = declaration }
}

/// Shows a screen in the detail column of a split view.
///
/// ```swift
/// Screen("Inbox") { Detail("Message", on: "select") }
/// ```
public struct Detail: ForwardMove {
    /// The kind of move that the word states.
    public static let kind: Move.Kind = .detail
    /// What the word states.
    public let declaration: Declaration

    /// Wraps what the word states. A flow uses the other initializers.
    public init(declaration: Declaration) { self.declaration = declaration }
}

/// Shows a screen as a part of another.
///
/// ```swift
/// Screen("Player") { Embed("Lyrics", via: .segue) }
/// ```
public struct Embed: ForwardMove {
    /// The kind of move that the word states.
    public static let kind: Move.Kind = .embed
    /// What the word states.
    public let declaration: Declaration

    /// Wraps what the word states. A flow uses the other initializers.
    public init(declaration: Declaration) { self.declaration = declaration }
}

/// Shows a screen in a manner that is not known.
///
/// ```swift
/// Screen("Settings") { Show("About", on: "about") }
/// ```
public struct Show: ForwardMove {
    /// The kind of move that the word states.
    public static let kind: Move.Kind = .show
    /// What the word states.
    public let declaration: Declaration

    /// Wraps what the word states. A flow uses the other initializers.
    public init(declaration: Declaration) { self.declaration = declaration }
}
