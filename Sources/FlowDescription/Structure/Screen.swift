/// A page that a coordinator shows, and the moves that it triggers.
///
/// Names are scoped to the coordinator. `title` is what its navigation bar or tab says, `closures` names those through
/// which the screen reports, `viewModel` is the type of its view model, and `image` the path of a screenshot.
///
/// ```swift
/// Screen("Home", type: "HomeViewController", reporting: .protocol, viewModel: "HomeViewModel") {
///     Push("Product", on: "select", passing: "productID")
/// }
/// ```
public struct Screen: CoordinatorContent {
    /// What sort of thing is on screen.
    public enum Role: String, CaseIterable, Sendable {
        /// One of the app's own pages.
        case page
        /// A tab, split or page controller.
        case container
        /// An alert or an action sheet.
        case alert
        /// One of Apple's own controllers.
        case system
    }

    /// How a screen tells its coordinator what happened.
    public enum Reporting: String, CaseIterable, Sendable {
        /// Through a property of the coordinator's concrete type.
        case property
        /// Through a delegate protocol.
        case `protocol`
        /// Through closures.
        case closure
    }

    package let name: String
    package let type: String?
    package let title: String?
    package let role: Role
    /// Tells `role: .page` from no role, which only a reader of the source can. A correction needs to know.
    package var statesRole: Bool
    package let reporting: Reporting?
    package let closures: [String]
    package let viewModel: String?
    package let image: String?
    package let summary: String?
    package let body: [Declaration]
    package let place: Place

    /// What the word states.
    public var declaration: Declaration { Declaration(.screen(self)) }

    /// Declares a screen by name, optionally with its Swift type as text.
    public init(
        _ name: String, type: String? = nil, title: String? = nil, role: Role = .page, reporting: Reporting? = nil,
        closures: [String] = [],
        viewModel: String? = nil, image: String? = nil, summary: String? = nil, file: String = #filePath,
        line: Int = #line, column: Int = #column, @ScreenBuilder body: () -> [any ScreenContent] = { [] }
    ) {
        self.init(
            name: name, type: type, title: title, role: role, reporting: reporting, closures: closures,
            viewModel: viewModel,
            image: image, summary: summary, body: body().map(\.declaration), place: Place(file, line, column))
    }

    /// Declares a screen by name, with a type that the compiler checks.
    public init(
        _ name: String, type: Any.Type, title: String? = nil, role: Role = .page, reporting: Reporting? = nil,
        closures: [String] = [],
        viewModel: String? = nil, image: String? = nil, summary: String? = nil, file: String = #filePath,
        line: Int = #line, column: Int = #column, @ScreenBuilder body: () -> [any ScreenContent] = { [] }
    ) {
        self.init(
            name: name, type: TypeName.of(type), title: title, role: role, reporting: reporting, closures: closures,
            viewModel: viewModel, image: image, summary: summary, body: body().map(\.declaration),
            place: Place(file, line, column))
    }

    /// Declares a screen named after its type, so that a rename in the app breaks the build.
    public init(
        _ type: Any.Type, title: String? = nil, role: Role = .page, reporting: Reporting? = nil,
        closures: [String] = [],
        viewModel: String? = nil, image: String? = nil, summary: String? = nil, file: String = #filePath,
        line: Int = #line, column: Int = #column, @ScreenBuilder body: () -> [any ScreenContent] = { [] }
    ) {
        self.init(
            name: TypeName.of(type), type: TypeName.of(type), title: title, role: role, reporting: reporting,
            closures: closures,
            viewModel: viewModel, image: image, summary: summary, body: body().map(\.declaration),
            place: Place(file, line, column))
    }

    package init(
        name: String, type: String?, title: String?, role: Role, reporting: Reporting?, closures: [String],
        viewModel: String?,
        image: String?, summary: String?, body: [Declaration], place: Place
    ) {
        self.name = name
        self.type = type
        self.title = title
        self.role = role
        statesRole = role != .page
        self.reporting = reporting
        self.closures = closures
        self.viewModel = viewModel
        self.image = image
        self.summary = summary
        self.body = body
        self.place = place
    }
}
