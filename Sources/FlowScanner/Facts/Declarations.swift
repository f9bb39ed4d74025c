/// All that the scanner keeps of one Swift file. It depends on nothing but the file's bytes.
struct FileFacts: Sendable {
    /// Types and extensions, nested ones under their qualified names.
    var types: [TypeDeclaration] = []
    var functions: [Function] = []
    var variables: [Property] = []
    var firstSyntaxErrorLine: Int?
    var firstTooDeepLine: Int?
    /// The parser took too long, so nothing is known. The cache keeps no such facts.
    var wasGivenUp: Bool = false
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
        functions.flatMap { $0.body ?? [] }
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

/// A function, an initializer, an accessor or a closure.
final class Function: Sendable {
    let name: String
    let line: Int
    let modifiers: Modifiers
    let parameters: [Parameter]
    let generics: [Parameter]
    let captures: [Capture]
    let result: TypeReference?
    /// Absent in a protocol.
    let body: [Expression]?

    init(
        name: String, line: Int, modifiers: Modifiers = [], parameters: [Parameter] = [], generics: [Parameter] = [],
        captures: [Capture] = [], result: TypeReference? = nil, body: [Expression]?
    ) {
        self.name = name
        self.line = line
        self.modifiers = modifiers
        self.parameters = parameters
        self.generics = generics
        self.captures = captures
        self.result = result
        self.body = body
    }
}

struct Parameter: Sendable {
    var label: String?
    let name: String
    var type: TypeReference?
    var defaultValue: Expression?
    var isVariadic: Bool = false
}

/// An entry of a closure's capture list.
struct Capture: Sendable {
    let name: String
    let value: Expression
    let isWeak: Bool
}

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
        switch initializer {
        case .call(.member(let base?, "init"), _, _), .member(let base?, "shared"): return base.lastName
        case .call(let callee, _, _): return callee.lastName.flatMap { $0.looksLikeType ? $0 : nil }
        default: return nil
        }
    }

    /// The arguments of the property wrapper of that name; `nil` where it has none such.
    func wrapper(_ name: String) -> [Argument]? {
        for case .call(let callee, let arguments, _) in wrappers where callee.lastName == name { return arguments }
        return nil
    }
}
