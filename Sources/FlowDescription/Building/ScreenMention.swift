/// Names a screen of any coordinator, for `sender:` and `lands:`.
///
/// A bare name means a screen of the coordinator at hand, or else the only screen of that name.
///
/// ```swift
/// Push("Fines", on: "showFines", sender: .screen("Shelf", in: "Catalogue"))
/// ```
public struct ScreenMention: Sendable, ExpressibleByStringLiteral {
    package let name: String
    package let coordinator: String?

    package init(name: String, coordinator: String?) { (self.name, self.coordinator) = (name, coordinator) }

    /// A bare name.
    public init(stringLiteral name: String) { self.init(name: name, coordinator: nil) }

    /// A screen by its name or type, and the coordinator that has it.
    public static func screen(_ name: String, in coordinator: String? = nil) -> ScreenMention {
        ScreenMention(name: name, coordinator: coordinator)
    }
}
