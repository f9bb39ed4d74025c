/// How the code of a type uses the names of its own members.
///
/// A method may share its name with others, and with a property, as `view(_:didSelect:)` does with `view`.
struct OwnMemberUses {
    private var calls: [String: [[Argument]]] = [:]
    /// How often each name stands with no arguments after it.
    private var mentions: [String: Int] = [:]
    /// The names that are seen to mean something other than a method.
    private var variables: Set<String> = []

    init(in functions: [Function]) {
        for function in functions {
            variables.formUnion(function.parameters.filter { $0.type?.form != .function }.map(\.name))
            for statement in function.body { statement.forEachPart { note($0, within: function.name) } }
        }
    }

    /// Whether a call fits the method's labels, or the method is passed as a value.
    func contains(_ method: Function) -> Bool {
        calls[method.name]?.contains { method.parameters.fit($0) } == true
            || mentions[method.name, default: 0] > 0 && !variables.contains(method.name)
    }

    private mutating func note(_ part: Expression, within caller: String) {
        if let name = part.ownMemberName, name != caller { mentions[name, default: 0] += 1 }
        switch part {
        case .call(let callee, let arguments, _):
            guard let name = callee.ownMemberName, name != caller else { return }
            calls[name, default: []].append(arguments)
            mentions[name, default: 0] -= 1
        case .member(let used?, _), .assign(let used, _, _):
            if let name = used.unmarked.ownMemberName { variables.insert(name) }
        default: break
        }
    }
}

extension Expression {
    /// The name in `name`, `self.name` or `self?.name`.
    fileprivate var ownMemberName: String? {
        switch self {
        case .name(let name): name
        case .member(let base?, let name): if case .name("self") = base.unmarked { name } else { nil }
        default: nil
        }
    }
}
