/// What ``StrongReference``, ``WeakReference`` and ``UnknownReference`` have in common.
public struct StatedReference: Sendable {
    /// Whether a reference keeps its target alive.
    public enum Strength: String, CaseIterable, Sendable {
        case strong, weak, unknown
    }

    /// Which object of the enclosing coordinator or screen holds the reference.
    public enum Part: String, CaseIterable, Sendable {
        case itself
        /// The screen's view model.
        case viewModel
        /// The navigation controller, or the like, on which the coordinator shows its screens.
        case presenter
    }

    /// The object that is held.
    public struct Target: Sendable {
        package enum Node: Sendable {
            case parents
            /// The enclosing one, where there is no name.
            case coordinator(String?)
            case enclosingScreen
            case screen(String, coordinator: String?)
        }

        package let node: Node
        package let part: Part

        /// Each coordinator that starts the enclosing one.
        public static let parent: Target = Target(node: .parents, part: .itself)

        /// The enclosing coordinator.
        public static let coordinator: Target = Target(node: .coordinator(nil), part: .itself)

        /// The enclosing coordinator's presenter.
        public static let presenter: Target = Target(node: .coordinator(nil), part: .presenter)

        /// The enclosing screen.
        public static let screen: Target = Target(node: .enclosingScreen, part: .itself)

        /// The enclosing screen's view model.
        public static let viewModel: Target = Target(node: .enclosingScreen, part: .viewModel)

        /// Any coordinator.
        public static func coordinator(_ name: String) -> Target { Target(node: .coordinator(name), part: .itself) }

        /// Any coordinator's presenter.
        public static func presenter(of name: String) -> Target { Target(node: .coordinator(name), part: .presenter) }

        /// A screen of the enclosing coordinator, or of another.
        public static func screen(_ name: String, in coordinator: String? = nil) -> Target {
            Target(node: .screen(name, coordinator: coordinator), part: .itself)
        }

        /// The view model of a screen of the enclosing coordinator, or of another.
        public static func viewModel(of name: String, in coordinator: String? = nil) -> Target {
            Target(node: .screen(name, coordinator: coordinator), part: .viewModel)
        }
    }

    package let strength: Strength
    package let from: Part
    package let to: Target
    package let via: String?
    package let place: Place

    package init(strength: Strength, from: Part, to: Target, via: String?, place: Place) {
        self.strength = strength
        self.from = from
        self.to = to
        self.via = via
        self.place = place
    }
}
