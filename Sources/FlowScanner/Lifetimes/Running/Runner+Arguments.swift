/// Matching arguments with parameters.
extension Runner {
    func bind(_ arguments: [Passed], in frame: Activation) {
        let (method, parameters) = (frame.method, frame.method.declaration.parameters)
        let positions = parameters.areInOrder(arguments) ? nil : parameters.positions(for: arguments)
        for position in parameters.indices {
            let type = parameters[position].type
            let given = arguments.indices.lazy.filter { positions?[$0] ?? $0 == position }.map { arguments[$0].value }
            let value =
                parameters[position].isVariadic
                ? .list(Items(elements: Array(given)))
                : coerce(
                    given.first ?? parameters[position].defaultValue.map { evaluate($0, in: frame) } ?? .unknown,
                    to: type, from: method)
            if let name = type?.name, method.declaration.generics.contains(where: { $0.name == name }) {
                frame.generics[name] = self.type(of: value)
            }
            declare(parameters[position].name, value, in: frame)
        }
    }

    func handBack(_ arguments: [Passed], of frame: Activation, from first: Int, to caller: Activation) {
        let parameters = frame.method.declaration.parameters
        for position in parameters.indices where parameters[position].modifiers.contains(.inout) {
            guard case .variable(let variable) = frame.locals[first + position].content,
                let cell = variable.cells.first, cell.place != variable.origin,
                let given = (parameters.positions(for: arguments) ?? Array(arguments.indices)).firstIndex(of: position),
                let written = arguments[given].written
            else { continue }
            assign(cell.value, to: written, in: caller)
        }
    }

    func bindClosure(_ arguments: [Passed], in frame: Activation) {
        let parameters = frame.method.declaration.parameters
        var values = arguments.map(\.value)
        if values.count == 1, parameters.count > 1, case .tuple(let parts) = values[0] { values = parts.map(\.value) }
        for (position, parameter) in parameters.enumerated() {
            let value = values.dropFirst(position).first ?? .unknown
            declare(parameter.name, coerce(value, to: parameter.type, from: frame.method), in: frame)
        }
    }
}
