/// Another way into the app.
///
/// With `in:` the target is a screen of that coordinator. Without, it is the coordinator of that name, or else the
/// only screen of that name. `guessed: true` says that a scan did not see the link open its target.
///
/// ```swift
/// DeepLink("shop://product/:id", to: "Product", in: "Shop")
/// ```
public struct DeepLink: FlowContent {
    package let pattern: String
    package let target: Mention
    package let coordinator: Mention?
    package let lands: ScreenMention?
    package let guessed: Bool
    package let summary: String?
    package let place: Place

    /// What the word states.
    public var declaration: Declaration { Declaration(.deepLink(self)) }

    /// Declares a link to a target given by name.
    public init(
        _ pattern: String, to target: String, in coordinator: String? = nil, lands: ScreenMention? = nil,
        guessed: Bool = false, summary: String? = nil,
        file: String = #filePath, line: Int = #line, column: Int = #column
    ) {
        self.init(
            pattern: pattern, target: .name(target), coordinator: coordinator.map(Mention.name), lands: lands,
            guessed: guessed, summary: summary,
            place: Place(file, line, column))
    }

    /// Declares a link to a target given by type.
    public init(
        _ pattern: String, to target: Any.Type, in coordinator: String? = nil, lands: ScreenMention? = nil,
        guessed: Bool = false, summary: String? = nil,
        file: String = #filePath, line: Int = #line, column: Int = #column
    ) {
        self.init(
            pattern: pattern, target: Mention(target), coordinator: coordinator.map(Mention.name), lands: lands,
            guessed: guessed, summary: summary,
            place: Place(file, line, column))
    }

    /// Declares a link to a target given by type, in a coordinator given by type.
    public init(
        _ pattern: String, to target: Any.Type, in coordinator: Any.Type, lands: ScreenMention? = nil,
        guessed: Bool = false, summary: String? = nil,
        file: String = #filePath, line: Int = #line, column: Int = #column
    ) {
        self.init(
            pattern: pattern, target: Mention(target), coordinator: Mention(coordinator), lands: lands,
            guessed: guessed, summary: summary,
            place: Place(file, line, column))
    }

    /// Declares a link to a target given by name, in a coordinator given by type.
    public init(
        _ pattern: String, to target: String, in coordinator: Any.Type, lands: ScreenMention? = nil,
        guessed: Bool = false, summary: String? = nil,
        file: String = #filePath, line: Int = #line, column: Int = #column
    ) {
        self.init(
            pattern: pattern, target: .name(target), coordinator: Mention(coordinator), lands: lands, guessed: guessed,
            summary: summary,
            place: Place(file, line, column))
    }

    package init(
        pattern: String, target: Mention, coordinator: Mention?, lands: ScreenMention?, guessed: Bool, summary: String?,
        place: Place
    ) {
        self.pattern = pattern
        self.target = target
        self.coordinator = coordinator
        self.lands = lands
        self.guessed = guessed
        self.summary = summary
        self.place = place
    }
}
