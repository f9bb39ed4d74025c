/// A type that decides the navigation of one flow: its screens, and moves of its own.
///
/// A move of its own is what starting it shows, or follows an event (`on:`, `after:`). With no entry move the first
/// screen is the entry, unless `hasUnknownEntry` is set. `isStartedElsewhere` says that something outside the flow
/// creates it. `router` names the type that touches the navigation controller for it. `implied` marks the one stand-in
/// that owns the screens which no coordinator shows. See ``Ownership`` for `ownedBy`, `releasedOn` and `keptAfter`.
///
/// ```swift
/// Coordinator("Checkout", scope: .flow, router: "ModalRouter") {
///     Root("Shipping")
///     Push("Receipt", after: "Payment")
///     Screen("Shipping") { Start("Payment", as: .sheet, on: "pay") }
///     Screen("Receipt") { Finish(on: "done") }
/// }
/// ```
public struct Coordinator: FlowContent {
    /// How much of the app a coordinator is in charge of.
    public enum Scope: String, CaseIterable, Sendable {
        /// The whole app.
        case app
        /// One business flow.
        case flow
        /// One reusable screen.
        case screen
    }

    package let name: String
    package let type: String?
    package let scope: Scope?
    package let router: String?
    package let hasUnknownEntry: Bool
    package let isStartedElsewhere: Bool
    package let implied: Bool
    package let ownership: Ownership?
    package let summary: String?
    package let body: [Declaration]
    package let place: Place

    /// What the word states.
    public var declaration: Declaration { Declaration(.coordinator(self)) }

    /// Declares a coordinator by name, optionally with its Swift type as text.
    public init(
        _ name: String, type: String? = nil, scope: Scope? = nil, router: String? = nil, hasUnknownEntry: Bool = false,
        isStartedElsewhere: Bool = false, implied: Bool = false, ownedBy owner: Ownership.Owner? = nil,
        releasedOn: Set<Ownership.Exit>? = nil,
        keptAfter: [String] = [], summary: String? = nil, file: String = #filePath, line: Int = #line,
        column: Int = #column, @CoordinatorBuilder body: () -> [any CoordinatorContent] = { [] }
    ) {
        self.init(
            name: name, type: type, scope: scope, router: router, hasUnknownEntry: hasUnknownEntry,
            isStartedElsewhere: isStartedElsewhere, implied: implied,
            ownership: Ownership(owner: owner, releasedOn: releasedOn, keptAfter: keptAfter), summary: summary,
            body: body().map(\.declaration), place: Place(file, line, column))
    }

    /// Declares a coordinator by name, with a type that the compiler checks.
    public init(
        _ name: String, type: Any.Type, scope: Scope? = nil, router: String? = nil, hasUnknownEntry: Bool = false,
        isStartedElsewhere: Bool = false, implied: Bool = false, ownedBy owner: Ownership.Owner? = nil,
        releasedOn: Set<Ownership.Exit>? = nil,
        keptAfter: [String] = [], summary: String? = nil, file: String = #filePath, line: Int = #line,
        column: Int = #column, @CoordinatorBuilder body: () -> [any CoordinatorContent] = { [] }
    ) {
        self.init(
            name: name, type: TypeName.of(type), scope: scope, router: router, hasUnknownEntry: hasUnknownEntry,
            isStartedElsewhere: isStartedElsewhere, implied: implied,
            ownership: Ownership(owner: owner, releasedOn: releasedOn, keptAfter: keptAfter), summary: summary,
            body: body().map(\.declaration), place: Place(file, line, column))
    }

    /// Declares a coordinator named after its type, so that a rename in the app breaks the build.
    public init(
        _ type: Any.Type, scope: Scope? = nil, router: String? = nil, hasUnknownEntry: Bool = false,
        isStartedElsewhere: Bool = false, implied: Bool = false, ownedBy owner: Ownership.Owner? = nil,
        releasedOn: Set<Ownership.Exit>? = nil,
        keptAfter: [String] = [], summary: String? = nil, file: String = #filePath, line: Int = #line,
        column: Int = #column, @CoordinatorBuilder body: () -> [any CoordinatorContent] = { [] }
    ) {
        self.init(
            name: TypeName.of(type), type: TypeName.of(type), scope: scope, router: router,
            hasUnknownEntry: hasUnknownEntry, isStartedElsewhere: isStartedElsewhere, implied: implied,
            ownership: Ownership(owner: owner, releasedOn: releasedOn, keptAfter: keptAfter), summary: summary,
            body: body().map(\.declaration), place: Place(file, line, column))
    }

    package init(
        name: String, type: String?, scope: Scope?, router: String?, hasUnknownEntry: Bool, isStartedElsewhere: Bool,
        implied: Bool,
        ownership: Ownership?, summary: String?, body: [Declaration], place: Place
    ) {
        self.name = name
        self.type = type
        self.scope = scope
        self.router = router
        self.hasUnknownEntry = hasUnknownEntry
        self.isStartedElsewhere = isStartedElsewhere
        self.implied = implied
        self.ownership = ownership
        self.summary = summary
        self.body = body
        self.place = place
    }
}
