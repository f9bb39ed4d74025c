extension Transition {
    /// One thing that a user does to make a move, as a scan saw it.
    package struct Touch: Hashable, Sendable, Codable {
        package enum Kind: String, CaseIterable, Sendable {
            case button, row, menu
            /// Any other view that takes taps.
            case view
            /// What makes UIKit or SwiftUI call `handler`.
            case handled
        }

        package var kind: Kind
        package var text: String?
        /// What it says at times, where it has no fixed text.
        package var wordings: [String]?
        /// The name of its symbol or image.
        package var icon: String?
        /// Its accessibility identifier.
        package var identifier: String?
        package var handler: String?
        /// The tests in the code that must hold for it to be there, and to lead this way.
        package var conditions: [String]?

        package init(
            _ kind: Kind, text: String? = nil, icon: String? = nil, identifier: String? = nil, handler: String? = nil
        ) {
            (self.kind, self.text, self.icon, self.identifier, self.handler) = (kind, text, icon, identifier, handler)
        }
    }
}
