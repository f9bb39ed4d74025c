/// A function, an initializer, an accessor or a closure.
final class Function: Sendable {
    enum Body: Sendable {
        /// As in a protocol.
        case absent
        case statements([Expression])
        case deferred(DeferredBody)
    }

    let name: String
    let line: Int
    let modifiers: Modifiers
    let parameters: [Parameter]
    let generics: [Parameter]
    let captures: [Capture]
    let result: TypeReference?
    let code: Body

    init(
        name: String, line: Int, modifiers: Modifiers = [], parameters: [Parameter] = [], generics: [Parameter] = [],
        captures: [Capture] = [], result: TypeReference? = nil, code: Body
    ) {
        self.name = name
        self.line = line
        self.modifiers = modifiers
        self.parameters = parameters
        self.generics = generics
        self.captures = captures
        self.result = result
        self.code = code
    }

    var hasBody: Bool { if case .absent = code { false } else { true } }

    /// It may have to be parsed first.
    var body: [Expression] {
        switch code {
        case .absent: []
        case .statements(let statements): statements
        case .deferred(let deferred): deferred.statements
        }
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
