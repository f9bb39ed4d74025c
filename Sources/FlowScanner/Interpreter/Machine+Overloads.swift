/// Picks the overload that a call means.
extension Machine {
    /// The overloads that fit, from the nearest type that has any.
    func select(from methods: [Method], for arguments: [Actual], isStatic: Bool? = nil) -> [Method] {
        var fitting = methods.filter { method in
            isStatic.map { $0 == method.declaration.modifiers.contains(.static) } ?? true
                && Self.pair(arguments, with: method.declaration.parameters) != nil
        }
        guard fitting.count > 1 else { return fitting }
        if fitting.contains(where: { $0.declaration.hasBody }) { fitting.removeAll { !$0.declaration.hasBody } }
        // Overrides share one signature, so types decide nothing between them.
        if Set(fitting.map(\.owner)).count == fitting.count
            && Set(fitting.map { $0.declaration.parameters.map(\.type?.name) }).count == 1
        {
            return [fitting[0]]
        }
        let fits = fitting.map { fit(of: arguments, to: $0) }
        fitting = zip(fitting, fits).filter { $1 != .no || fits.max() == .no }.map(\.0)
        let nearest = fitting.filter { $0.owner === fitting[0].owner }
        let best = nearest.map { fit(of: arguments, to: $0) }.max()
        let fewest = nearest.map(\.declaration.parameters.count).min()
        let closest = nearest.filter { fit(of: arguments, to: $0) == best }
        return closest.filter { $0.declaration.parameters.count == fewest }.nonEmpty ?? closest
    }

    /// Each parameter's argument; `nil` where the labels do not fit.
    static func pair(_ arguments: [Actual], with parameters: [Parameter]) -> [Actual?]? {
        guard let positions = parameters.positions(for: arguments.map { ($0.label, $0.isTrailing) }) else { return nil }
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
