/// Presents a screen of the same coordinator, or with `in:` of the implied one as a modal. `via: .view` says that the view owns the modal.
///
/// ```swift
/// Screen("Category") { Present("Filters", as: .sheet, on: "filter") }
/// ```
public struct Present: CoordinatorContent, ScreenContent {
    /// How a modal looks.
    public enum Style: String, CaseIterable, Sendable {
        case sheet, fullScreen, popover, alert
    }

    /// What the word states.
    public let declaration: Declaration

    /// Presents a screen, given by name.
    public init(
        _ screen: String, in coordinator: String? = nil, as style: Style? = nil, on trigger: String? = nil,
        control: String? = nil,
        after child: String? = nil,
        when condition: String? = nil, passing: String? = nil, via: Move.Via? = nil, origin: Move.Origin? = nil,
        sender: ScreenMention? = nil,
        guessed: Bool = false, summary: String? = nil, file: String = #filePath, line: Int = #line,
        column: Int = #column
    ) {
        let move = Move(
            .present, style: style, target: .name(screen), coordinator: coordinator.map(Mention.name), trigger: trigger,
            control: control,
            after: child.map(Mention.name),
            condition: condition, passing: passing, via: via, origin: origin, sender: sender, guessed: guessed,
            summary: summary,
            place: Place(file, line, column))
        declaration = Declaration(.move(move))
    }

    /// Presents a screen, given by type.
    public init(
        _ screen: Any.Type, in coordinator: String? = nil, as style: Style? = nil, on trigger: String? = nil,
        control: String? = nil,
        after child: Any.Type? = nil,
        when condition: String? = nil, passing: String? = nil, via: Move.Via? = nil, origin: Move.Origin? = nil,
        sender: ScreenMention? = nil,
        guessed: Bool = false, summary: String? = nil, file: String = #filePath, line: Int = #line,
        column: Int = #column
    ) {
        let move = Move(
            .present, style: style, target: Mention(screen), coordinator: coordinator.map(Mention.name),
            trigger: trigger, control: control, after: child.map(Mention.init),
            condition: condition, passing: passing, via: via, origin: origin, sender: sender, guessed: guessed,
            summary: summary,
            place: Place(file, line, column))
        declaration = Declaration(.move(move))
    }
}
