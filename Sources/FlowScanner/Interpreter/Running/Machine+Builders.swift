/// The app's own result builders. A library's are not run: their blocks give the values of all their statements.
extension Machine {
    /// The function with the calls that the builder stands for, as the compiler writes them.
    func applying(builder name: String?, to function: Function, declaredIn frame: Frame) -> Function {
        guard let name, case let type = resolve(name, in: frame), type.isResultBuilder else { return function }
        if let known = built[ObjectIdentifier(function)] { return known }
        let transform = BuilderTransform(type: type, index: index, line: function.line)
        let result = Function(
            name: function.name, line: function.line, modifiers: function.modifiers, parameters: function.parameters,
            generics: function.generics, result: function.result, code: .statements(transform.body(function.body)))
        built.insert(result, for: ObjectIdentifier(function))
        built.insert(result, for: ObjectIdentifier(result))
        return result
    }

    /// Only a closure that is written at the call is transformed.
    func applying(builder name: String?, to argument: Actual, declaredIn frame: Frame) -> Value {
        guard name != nil, argument.value.count == 1, case .function(let callable) = argument.value[0],
            case .closure(let function, let scope) = callable.target, function.name.isEmpty,
            case let transformed = applying(builder: name, to: function, declaredIn: frame), transformed !== function
        else { return argument.value }
        callable.hasRun = true
        return [.function(Callable(.closure(transformed, scope), birth: callable.birth))]
    }

    /// A library's builder is known by its name, as `ViewBuilder` is.
    func hasResultBuilder(_ field: Field) -> Bool {
        field.declaration.wrappers.compactMap(\.lastName).map { resolve($0, in: Frame(of: field)) }.contains {
            $0.isExternal ? $0.name.hasSuffix("Builder") : $0.isResultBuilder
        }
    }

    /// A builder's methods run whatever the policy says, since the source has no name by which it could know them.
    func callBuilder(_ name: String, of type: NamedType, _ arguments: [Actual]) -> Value? {
        guard name.hasPrefix("build"), type.isResultBuilder else { return nil }
        let methods = select(from: index.members(named: name, of: type).methods, for: arguments)
        return methods.isEmpty ? nil : either(methods.map { invoke($0, on: .type(type), arguments) })
    }
}

extension NamedType {
    fileprivate var isResultBuilder: Bool { !isExternal && declaration?.attributes.contains("resultBuilder") == true }
}
