/// A word of the DSL.
public protocol Word: Sendable {
    /// What the word states.
    var declaration: Declaration { get }
}

/// What can stand directly inside a ``Flow``: coordinators, launch points and deep links.
public protocol FlowContent: Word {}

/// What can stand directly inside a ``Coordinator``: screens, moves and references.
public protocol CoordinatorContent: Word {}

/// What can stand inside a ``Screen``: moves and references.
public protocol ScreenContent: Word {}

/// Builds the body of a ``Flow``.
public typealias FlowBuilder = ContentBuilder<any FlowContent>

/// Builds the body of a ``Coordinator``.
public typealias CoordinatorBuilder = ContentBuilder<any CoordinatorContent>

/// Builds the body of a ``Screen``.
public typealias ScreenBuilder = ContentBuilder<any ScreenContent>

/// Collects the words of a body, through `if`, `switch` and `for`. An array stands for its elements.
///
/// ```swift
/// @ScreenBuilder func exits(canCancel: Bool) -> [any ScreenContent] {
///     Finish(on: "done")
///     if canCancel { Dismiss(on: "cancel") }
/// }
/// ```
@resultBuilder
public enum ContentBuilder<Content> {
    /// Takes one word.
    public static func buildExpression(_ word: Content) -> [Content] { [word] }

    /// Takes a list of words that was made elsewhere.
    public static func buildExpression(_ words: [Content]) -> [Content] { words }

    /// Joins the words of a block, in order.
    public static func buildBlock(_ parts: [Content]...) -> [Content] { parts.flatMap { $0 } }

    /// Allows `if` without `else`.
    public static func buildOptional(_ part: [Content]?) -> [Content] { part ?? [] }

    /// Allows the first branch of an `if` or a `switch`.
    public static func buildEither(first part: [Content]) -> [Content] { part }

    /// Allows the other branches of an `if` or a `switch`.
    public static func buildEither(second part: [Content]) -> [Content] { part }

    /// Allows `for`.
    public static func buildArray(_ parts: [[Content]]) -> [Content] { parts.flatMap { $0 } }

    /// Allows `if #available`.
    public static func buildLimitedAvailability(_ part: [Content]) -> [Content] { part }
}
