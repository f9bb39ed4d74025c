/// Switches to a tab that already exists. It starts nothing.
///
/// With `in:` the tab is a screen of that coordinator. Without, it is the coordinator of that name, or else a screen:
/// the coordinator's own, or the only one of that name.
///
/// ```swift
/// Screen("Product") { Select("Cart", on: "view cart") }
/// ```
public struct Select: CoordinatorContent, ScreenContent {
    /// What the word states.
    public let declaration: Declaration

    /// Selects a tab, given by name.
    public init(
        _ tab: String, in coordinator: String? = nil, on trigger: String? = nil, control: String? = nil,
        after child: String? = nil,
        when condition: String? = nil, passing: String? = nil, via: Move.Via? = nil, origin: Move.Origin? = nil,
        sender: ScreenMention? = nil,
        guessed: Bool = false, summary: String? = nil, file: String = #filePath, line: Int = #line,
        column: Int = #column
    ) {
        let move = Move(
            .select, target: .name(tab), coordinator: coordinator.map(Mention.name), trigger: trigger, control: control,
            after: child.map(Mention.name), condition: condition, passing: passing, via: via, origin: origin,
            sender: sender,
            guessed: guessed, summary: summary, place: Place(file, line, column))
        declaration = Declaration(.move(move))
    }

    /// Selects a tab, given by type.
    public init(
        _ tab: Any.Type, in coordinator: Any.Type? = nil, on trigger: String? = nil, control: String? = nil,
        after child: Any.Type? = nil,
        when condition: String? = nil, passing: String? = nil, via: Move.Via? = nil, origin: Move.Origin? = nil,
        sender: ScreenMention? = nil,
        guessed: Bool = false, summary: String? = nil, file: String = #filePath, line: Int = #line,
        column: Int = #column
    ) {
        let move = Move(
            .select, target: Mention(tab), coordinator: coordinator.map(Mention.init), trigger: trigger,
            control: control,
            after: child.map(Mention.init), condition: condition, passing: passing, via: via, origin: origin,
            sender: sender,
            guessed: guessed, summary: summary, place: Place(file, line, column))
        declaration = Declaration(.move(move))
    }
}
