/// Matching arguments with parameters.
extension Runner {
    /// The nearest overload that the labels and the known types fit.
    func select(from methods: [Method], for arguments: [Passed], isStatic: Bool? = nil) -> Method? {
        func isOffered(_ method: Method) -> Bool {
            isStatic.map { $0 == method.declaration.modifiers.contains(.static) } ?? true
        }
        guard methods.count > 1 else {
            return methods.first { isOffered($0) && $0.declaration.parameters.fit(arguments) }
        }
        let fitting = methods.compactMap { method in
            isOffered(method) ? method.declaration.parameters.positions(for: arguments).map { (method, $0) } : nil
        }
        guard fitting.count > 1 else { return fitting.first?.0 }
        func score(_ method: Method, _ positions: [Int]) -> Int {
            let fits = zip(arguments, positions).map {
                fit(of: $0.value, to: method.declaration.parameters[$1].type, from: method)
            }
            return (fits.contains(false) ? 0 : 1000) + (method.declaration.hasBody ? 100 : 0) + fits.count {
                $0 == true
            } * 2
                + (method.declaration.parameters.count == arguments.count ? 1 : 0)
        }
        let scores = fitting.map(score)
        return scores.max().flatMap(scores.firstIndex).map { fitting[$0].0 }
    }

    private func fit(of value: Datum, to reference: TypeReference?, from method: Method) -> Bool? {
        guard let reference, !value.isUnknown, !value.isNothing else { return nil }
        if reference.isCollection { return value.items != nil ? true : value.thing?.isMade == true ? false : nil }
        if reference.form == .function {
            return value.function != nil ? true : value.thing?.isMade == true ? false : nil
        }
        guard reference.form == .named else { return nil }
        let type = resolve(reference.name, from: method)
        if let thing = value.thing, !thing.isFunction { return fit(of: thing, to: type) }
        guard !type.isExternal, type.keyword != .alias else { return nil }
        return value.tag.map { tag in tag.type.map { $0 === type } ?? !index.members(named: tag.name, of: type).isEmpty
        } ?? false
    }

    func bind(_ arguments: [Passed], in frame: Activation) {
        let (method, parameters) = (frame.method, frame.method.declaration.parameters)
        let positions = parameters.areInOrder(arguments) ? nil : parameters.positions(for: arguments)
        for position in parameters.indices {
            let type = parameters[position].type
            let given = arguments.indices.lazy.filter { positions?[$0] ?? $0 == position }.map { arguments[$0].value }
            let value =
                parameters[position].isVariadic
                ? .list(.init(values: Array(given)))
                : coerce(
                    given.first ?? parameters[position].defaultValue.map { evaluate($0, in: frame) } ?? .unknown,
                    to: type, from: method)
            if let name = type?.name, method.declaration.generics.contains(where: { $0.name == name }) {
                frame.generics[name] = self.type(of: value)
            }
            declare(parameters[position].name, value, in: frame)
        }
    }

    /// Only an `inout` parameter can have been assigned.
    func handBack(_ arguments: [Passed], of frame: Activation, from first: Int, to caller: Activation) {
        let parameters = frame.method.declaration.parameters
        for position in parameters.indices {
            guard case .variable(let variable) = frame.locals[first + position].content,
                let cell = variable.cells.first, cell.place != variable.origin,
                let given = (parameters.positions(for: arguments) ?? Array(arguments.indices)).firstIndex(of: position),
                let written = arguments[given].written
            else { continue }
            assign(cell.value, to: written, in: caller)
        }
    }

    func bindClosure(_ arguments: [Passed], in frame: Activation) {
        let function = frame.method.declaration
        let shorthands = freeNames(of: function).compactMap {
            $0.utf8.first == UInt8(ascii: "$") ? Int($0.dropFirst()) : nil
        }
        let parameters =
            function.parameters.nonEmpty
            ?? (0..<min(shorthands.max().map { $0 + 1 } ?? 0, 9)).map { Parameter(name: "$\($0)") }
        var values = arguments.map(\.value)
        if values.count == 1, parameters.count > 1, case .tuple(let parts) = values[0] { values = parts.map(\.value) }
        for (position, parameter) in parameters.enumerated() {
            let value = values.dropFirst(position).first ?? .unknown
            declare(parameter.name, coerce(value, to: parameter.type, from: frame.method), in: frame)
        }
    }
}
