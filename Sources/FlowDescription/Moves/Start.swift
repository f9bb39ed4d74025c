/// Starts a child coordinator or, directly inside a ``Flow``, a coordinator at launch.
///
/// Leave `as:` out where the manner is unknown. A child may have several parents, itself included. An ``Ownership``
/// stated here replaces the child's own, for this start. Where the child has several entries, `lands:` says which
/// screen appears.
///
/// ```swift
/// Screen("Cart") { Start("Checkout", as: .sheet, on: "check out", passing: "basket") }
/// ```
public struct Start: FlowContent, CoordinatorContent, ScreenContent {
    /// How the child's first screen appears.
    public enum Manner: String, CaseIterable, Sendable {
        case root, push, tab, detail, embed
        /// A modal whose style is not known.
        case present
        case sheet, fullScreen, popover, alert

        package var style: Present.Style? { Present.Style(rawValue: rawValue) }

        package var kind: Move.Kind { Move.Kind(rawValue: rawValue) ?? .present }
    }

    /// What the word states.
    public let declaration: Declaration

    /// Starts a coordinator, given by name.
    public init(
        _ coordinator: String, as manner: Manner? = nil, on trigger: String? = nil, control: String? = nil,
        after child: String? = nil,
        when condition: String? = nil, passing: String? = nil, via: Move.Via? = nil, origin: Move.Origin? = nil,
        sender: ScreenMention? = nil, lands: ScreenMention? = nil,
        ownedBy owner: Ownership.Owner? = nil, releasedOn: Set<Ownership.Exit>? = nil, keptAfter: [String] = [],
        guessed: Bool = false, summary: String? = nil, file: String = #filePath, line: Int = #line,
        column: Int = #column
    ) {
        let move = Move(
            manner?.kind ?? .show, style: manner?.style, startsChild: true, target: .name(coordinator),
            trigger: trigger, control: control, after: child.map(Mention.name), condition: condition, passing: passing,
            via: via,
            origin: origin, sender: sender, lands: lands,
            ownership: Ownership(owner: owner, releasedOn: releasedOn, keptAfter: keptAfter),
            guessed: guessed, summary: summary, place: Place(file, line, column))
        declaration = Declaration(.move(move))
    }

    /// Starts a coordinator, given by type.
    public init(
        _ coordinator: Any.Type, as manner: Manner? = nil, on trigger: String? = nil, control: String? = nil,
        after child: Any.Type? = nil,
        when condition: String? = nil, passing: String? = nil, via: Move.Via? = nil, origin: Move.Origin? = nil,
        sender: ScreenMention? = nil, lands: ScreenMention? = nil,
        ownedBy owner: Ownership.Owner? = nil, releasedOn: Set<Ownership.Exit>? = nil, keptAfter: [String] = [],
        guessed: Bool = false, summary: String? = nil, file: String = #filePath, line: Int = #line,
        column: Int = #column
    ) {
        let move = Move(
            manner?.kind ?? .show, style: manner?.style, startsChild: true, target: Mention(coordinator),
            trigger: trigger, control: control, after: child.map(Mention.init), condition: condition, passing: passing,
            via: via,
            origin: origin, sender: sender, lands: lands,
            ownership: Ownership(owner: owner, releasedOn: releasedOn, keptAfter: keptAfter),
            guessed: guessed, summary: summary, place: Place(file, line, column))
        declaration = Declaration(.move(move))
    }
}
