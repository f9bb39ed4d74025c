/// In a corrections file, takes the words in its braces out of a scan.
///
/// It stands where those words would. A move matches each scanned move that has all that it states.
///
/// ```swift
/// Screen("Home") {
///     Remove { Present("Debug") }
/// }
/// ```
public struct Remove: FlowContent, CoordinatorContent, ScreenContent {
    package let body: [Declaration]
    package let place: Place

    /// What the word states.
    public var declaration: Declaration { Declaration(.removal(self)) }

    /// Removes coordinators, screens, moves, deep links or references.
    public init(
        file: String = #filePath, line: Int = #line, column: Int = #column,
        @ContentBuilder<any Word> body: () -> [any Word]
    ) {
        self.init(declarations: body().map(\.declaration), place: Place(file, line, column))
    }

    package init(declarations: [Declaration], place: Place) { (self.body, self.place) = (declarations, place) }
}
