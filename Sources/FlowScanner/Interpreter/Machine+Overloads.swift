/// Picks the overload that a call means.
extension Machine {
    /// The overloads that fit, from the nearest type that has any.
    func select(from methods: [Method], for arguments: [Actual], isStatic: Bool? = nil) -> [Method] {
        func isFitting(_ method: Method) -> Bool {
            isStatic.map { $0 == method.declaration.modifiers.contains(.static) } ?? true
                && method.declaration.parameters.fit(arguments)
        }
        guard methods.count > 1 else { return methods.allSatisfy(isFitting) ? methods : [] }
        var fitting = methods.filter(isFitting)
        guard fitting.count > 1 else { return fitting }
        if fitting.contains(where: { $0.declaration.hasBody }) { fitting.removeAll { !$0.declaration.hasBody } }
        // Overrides share one signature, so types decide nothing between them.
        let signature = fitting[0].declaration.parameters.lazy.map(\.type?.name)
        if fitting.dropFirst().allSatisfy({ $0.declaration.parameters.lazy.map(\.type?.name).elementsEqual(signature) }
        ),
            Set(fitting.map(\.owner)).count == fitting.count
        {
            return [fitting[0]]
        }
        let fits = fitting.map { fit(of: arguments, to: $0) }
        let possible = fits.indices.filter { fits[$0] != .no }.nonEmpty ?? Array(fits.indices)
        let nearest = possible.filter { fitting[$0].owner === fitting[possible[0]].owner }
        let best = nearest.map { fits[$0] }.max()
        let fewest = nearest.map { fitting[$0].declaration.parameters.count }.min()
        let closest = nearest.filter { fits[$0] == best }.map { fitting[$0] }
        return closest.filter { $0.declaration.parameters.count == fewest }.nonEmpty ?? closest
    }

    /// Each parameter's argument; `nil` where the labels do not fit.
    static func pair(_ arguments: [Actual], with parameters: [Parameter]) -> [Actual?]? {
        if parameters.areInOrder(arguments) { return arguments }
        guard let positions = parameters.positions(for: arguments) else { return nil }
        var values: [Actual?] = parameters.map { _ in nil }
        for (argument, position) in zip(arguments, positions) {
            if values[position] == nil {
                values[position] = argument
            } else {
                values[position]?.value.formUnion(argument.value)
                values[position]?.written = nil
            }
        }
        return values
    }

    private func fit(of arguments: [Actual], to method: Method) -> Truth {
        let frame = Frame(of: method)
        let given = Self.pair(arguments, with: method.declaration.parameters) ?? []
        let fits: [Truth] = zip(method.declaration.parameters, given).compactMap { parameter, value in
            guard let reference = parameter.type, let atom = value?.value.known.first else { return nil }
            if let outside = atom.object?.type, outside.isExternal, outside.name.looksLikeType,
                reference.form == .named
            {
                let wanted = resolve(reference.name, in: frame)
                return wanted === outside
                    ? .yes
                    : wanted.isExternal || wanted.keyword == .protocol
                        || self.outside.knowledge(of: wanted) != .unfamiliar
                        ? .maybe : .no
            }
            if case .function = atom { return reference.form == .function ? .yes : .maybe }
            if reference.form == .function { return atom.object == nil ? .no : .maybe }
            guard case .tagged(let tagged) = atom, tagged.type == nil, reference.form == .named else {
                return method.declaration.generics.contains { $0.name == reference.name }
                    ? .maybe : isInstance(atom, of: reference, in: frame)
            }
            let type = resolve(reference.name, in: frame)
            return type.isExternal ? .maybe : index.members(named: tagged.name, of: type).isEmpty ? .no : .yes
        }
        return fits.contains(.no) ? .no : fits.contains(.yes) ? .yes : .maybe
    }
}
