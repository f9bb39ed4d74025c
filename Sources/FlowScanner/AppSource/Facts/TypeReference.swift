/// A type as it is written. Its name is that of what the optionals and collections in it hold.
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

    /// One collection around the type.
    struct Layer: Sendable {
        let kind: CollectionKind
        /// The name of a dictionary's key type.
        var key: String?
        let holdsOptionals: Bool
    }

    /// Apart from the rest, since each variable of each call has a copy of its type.
    private final class Core: Sendable {
        let name: String
        let arguments: [TypeReference]
        let layers: [Layer]

        init(name: String, arguments: [TypeReference], layers: [Layer]) {
            (self.name, self.arguments, self.layers) = (name, arguments, layers)
        }
    }

    private var core: Core
    var form: Form
    var isOptional: Bool

    init(
        name: String, arguments: [TypeReference] = [], form: Form = .named, layers: [Layer] = [],
        isOptional: Bool = false
    ) {
        (core, self.form, self.isOptional) = (Core(name: name, arguments: arguments, layers: layers), form, isOptional)
    }

    /// With dots, where it is qualified.
    var name: String {
        get { core.name }
        set { core = Core(name: newValue, arguments: arguments, layers: layers) }
    }

    var arguments: [TypeReference] {
        get { core.arguments }
        set { core = Core(name: name, arguments: newValue, layers: layers) }
    }

    /// Outermost first.
    var layers: [Layer] {
        get { core.layers }
        set { core = Core(name: name, arguments: arguments, layers: newValue) }
    }

    var isCollection: Bool { !layers.isEmpty }

    var simpleName: String { name.afterLastDot }

    /// The named types of a composition, or the type itself.
    var members: [TypeReference] { form == .composition ? arguments : [self] }

    /// What a collection holds; for a dictionary, its values.
    var element: TypeReference {
        var element = self
        if isCollection { element.isOptional = element.layers.removeFirst().holdsOptionals }
        return element
    }

    func collected(in kind: CollectionKind, key: String? = nil) -> TypeReference {
        var collection = self
        collection.layers.insert(Layer(kind: kind, key: key, holdsOptionals: isOptional), at: 0)
        collection.isOptional = false
        return collection
    }
}

enum CollectionKind: Int, Sendable {
    case array, set, dictionary

    init?(typeName: String) {
        switch typeName {
        case "Array", "ArraySlice", "ContiguousArray": self = .array
        case "Set": self = .set
        case "Dictionary": self = .dictionary
        default: return nil
        }
    }
}

/// One condition of a `where` clause.
struct Requirement: Sendable {
    let subject: String
    let type: TypeReference
    /// `==`, as against `:`.
    let isSameType: Bool
}
