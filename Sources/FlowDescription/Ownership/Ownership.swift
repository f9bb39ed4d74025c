/// Who keeps a coordinator alive, and when they let go. ``Coordinator`` and ``Start`` take it as three arguments:
///
/// - `ownedBy:` what holds it strongly; its parent by default
/// - `releasedOn:` the ways out on which the parent lets go; by default finish, back and pull-down
/// - `keptAfter:` callbacks that end it without releasing it
///
/// ```swift
/// Start("Buy", as: .push, on: "buy", ownedBy: .parent, releasedOn: [.finish])
/// ```
public struct Ownership: Sendable {
    /// What holds a coordinator strongly.
    public enum Owner: String, CaseIterable, Sendable {
        /// The coordinator that starts it, as in an array of children.
        case parent
        /// Its own screens or their view models, so that it goes when the last of them does.
        case screens
        /// Nothing stores it.
        case nobody
        /// No finding rests on it.
        case unknown
    }

    /// A moment at which a parent can release a child.
    public enum Exit: String, CaseIterable, Sendable {
        /// The child reports that it is done.
        case finish
        /// The back button or the back swipe.
        case back
        /// A sheet that is pulled down.
        case pullDown
        /// Too early for a child with a second screen, which also makes the first disappear.
        case firstScreenDisappears
    }

    package let owner: Owner
    package let releasedOn: Set<Exit>?
    package let keptAfter: [String]

    /// `nil` where nothing is stated.
    package init?(owner: Owner?, releasedOn: Set<Exit>?, keptAfter: [String]) {
        guard owner != nil || releasedOn != nil || !keptAfter.isEmpty else { return nil }
        self.owner = owner ?? .parent
        self.releasedOn = releasedOn
        self.keptAfter = keptAfter
    }
}
