/// A type as it is written. Optionals and collections stand for what they hold.
struct TypeReference: Sendable {
    enum Form: Int, Sendable {
        case named
        case metatype
        /// `arguments` are the parameters, then the result.
        case function
        /// `arguments` are the members.
        case composition
        case tuple
    }

    /// With dots, where it is qualified.
    var name: String
    var arguments: [TypeReference] = []
    var form: Form = .named
    var isCollection: Bool = false
    var isOptional: Bool = false

    var simpleName: String { name.afterLastDot }

    /// The named types of a composition, or the type itself.
    var members: [TypeReference] { form == .composition ? arguments : [self] }
}
