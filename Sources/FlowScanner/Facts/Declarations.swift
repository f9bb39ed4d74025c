/// All that the scanner keeps of one Swift file. It depends on nothing but the file's bytes.
struct FileFacts: Sendable {
    /// Types and extensions, nested ones under their qualified names.
    var types: [TypeDeclaration] = []
    var functions: [Function] = []
    var variables: [Property] = []
    var flaws: Flaws = Flaws()
}

/// Where parsing first went wrong, in each way.
struct Flaws: Equatable, Sendable {
    var syntaxErrorLine: Int?
    var tooDeepLine: Int?

    mutating func add(_ other: Flaws) {
        syntaxErrorLine = [syntaxErrorLine, other.syntaxErrorLine].compactMap(\.self).min()
        tooDeepLine = [tooDeepLine, other.tooDeepLine].compactMap(\.self).min()
    }
}

struct TypeDeclaration: Sendable {
    enum Kind: Int, Sendable {
        case `class`, `struct`, `enum`, `protocol`, `extension`
        /// Its one inherited type is what it stands for.
        case alias
    }

    let name: String
    let kind: Kind
    let line: Int
    var inherited: [TypeReference] = []
    /// Generic parameters and associated types, each typed by its constraint.
    var generics: [Parameter] = []
    /// What `Self` must be for an extension to apply.
    var constraints: [TypeReference] = []
    var attributes: [String] = []
    var functions: [Function] = []
    var properties: [Property] = []
    /// Enum cases, with their payloads as parameters.
    var cases: [Function] = []

    /// The statements of its methods and properties.
    var code: [Expression] {
        functions.flatMap { $0.body }
            + properties.flatMap { ($0.getter?.body ?? []) + [$0.initializer].compactMap(\.self) }
    }

}

struct Modifiers: OptionSet, Sendable {
    let rawValue: Int

    static let `static`: Modifiers = Modifiers(rawValue: 1 << 0)
    static let `private`: Modifiers = Modifiers(rawValue: 1 << 1)
    static let override: Modifiers = Modifiers(rawValue: 1 << 2)
    /// `@objc` or `@IBAction`: UIKit may call it.
    static let exposed: Modifiers = Modifiers(rawValue: 1 << 3)
    /// `weak` or `unowned`.
    static let weak: Modifiers = Modifiers(rawValue: 1 << 4)
    static let lazy: Modifiers = Modifiers(rawValue: 1 << 5)
    static let constant: Modifiers = Modifiers(rawValue: 1 << 6)
}
