/// One app's navigation.
///
/// A ``Start`` directly inside it is a launch point. Without any, the first coordinator is the one.
///
/// ```swift
/// let notes = Flow("Notes") {
///     Coordinator("Notes") {
///         Screen("List") { Push("Editor", on: "open") }
///         Screen("Editor")
///     }
/// }
/// ```
public struct Flow: Sendable {
    /// The app's name, which titles its pictures and docs.
    public let name: String
    package let summary: String?
    package let body: [Declaration]
    package let place: Place

    /// Declares a flow.
    public init(
        _ name: String, summary: String? = nil, file: String = #filePath, line: Int = #line, column: Int = #column,
        @FlowBuilder body: () -> [any FlowContent]
    ) {
        self.init(name: name, summary: summary, body: body().map(\.declaration), place: Place(file, line, column))
    }

    package init(name: String, summary: String?, body: [Declaration], place: Place) {
        self.name = name
        self.summary = summary
        self.body = body
        self.place = place
    }
}
