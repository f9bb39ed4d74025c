final class Property: Sendable {
    let name: String
    let line: Int
    let modifiers: Modifiers
    let type: TypeReference?
    let initializer: Expression?
    let getter: Function?
    /// `set`, `willSet` and `didSet`.
    let setters: [Function]
    /// Property wrappers, each as the call that it is written as.
    let wrappers: [Expression]

    init(
        name: String, line: Int, modifiers: Modifiers, type: TypeReference?, initializer: Expression?,
        getter: Function?, setters: [Function], wrappers: [Expression]
    ) {
        self.name = name
        self.line = line
        self.modifiers = modifiers
        self.type = type
        self.initializer = initializer
        self.getter = getter
        self.setters = setters
        self.wrappers = wrappers
    }

    /// The declared type, or else the one that the initializer plainly creates.
    var evidentTypeName: String? {
        if let type { return type.simpleName }
        switch initializer?.unmarked {
        case .call(.member(let base?, "init"), _, _): return base.lastName
        case .call(let callee, _, _): return callee.lastName.flatMap { $0.looksLikeType ? $0 : nil }
        default: return nil
        }
    }

    /// The same with its generic arguments, and also the `Tab` of `Tab.home`.
    var evidentType: TypeReference? {
        switch initializer?.unmarked {
        case _ where type != nil: type
        case .call(.type(let written), _, _): written
        case .member(let base?, _): base.lastName.flatMap { $0.looksLikeType ? TypeReference(name: $0) : nil }
        default: nil
        }
    }

    /// The declared type, or that of an initial value such as `[Route]()` or `Route.home`.
    var writtenType: TypeReference? {
        if let type { return type }
        switch initializer {
        case .call(.type(let written), _, _) where written.isCollection: return written
        case .member(.name(let name), _) where name.looksLikeType: return TypeReference(name: name)
        case .decimal: return TypeReference(name: "Double")
        default: return nil
        }
    }

    /// The arguments of the property wrapper of that name; `nil` where it has none such.
    func wrapper(_ name: String) -> [Argument]? {
        for case .call(let callee, let arguments, _) in wrappers where callee.lastName == name { return arguments }
        return nil
    }
}
