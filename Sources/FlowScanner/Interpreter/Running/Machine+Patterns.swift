/// Where a pattern is matched.
struct PatternScope {
    let scope: Scope
    /// False for a mere test, which declares nothing and which no observer hears of.
    let binds: Bool
}

extension Machine {
    /// Declares the pattern's variables in `scope`, and says whether the value matches.
    func bind(_ value: Value, to pattern: Pattern, in scope: Scope) -> Truth {
        let subject = value.isEmpty ? [.unknown] : value
        switch pattern {
        case _ where subject.count == 1, .bind, .unwrap(.bind):
            return matches(subject, pattern, in: PatternScope(scope: scope, binds: true))
        default:
            let fits = subject.map { fit(of: $0, to: pattern, in: scope) }
            let matching = zip(subject, fits).filter { $1 != .no }.map(\.0)
            if !matching.isEmpty { _ = matches(matching, pattern, in: PatternScope(scope: scope, binds: true)) }
            return Truth(all: fits)
        }
    }

    func fit(of atom: Atom, to pattern: Pattern, in scope: Scope) -> Truth {
        // Most of a switch's cases are simply others.
        if case .enumCase(let name, _, nil) = pattern, let tagged = atom.tagged, !tagged.name.isSpelled(name),
            tagged.type.map({ index.members(named: name, of: $0).field == nil }) ?? true
        {
            return .no
        }
        return matches([atom], pattern, in: PatternScope(scope: scope, binds: false))
    }

    func noteAssumption(that subject: Value, matches patterns: [Pattern]) {
        guard subject.tags.isEmpty, let type = subject.objects.first?.type, type.keyword == .enum else { return }
        let names = patterns.compactMap { if case .enumCase(let name, _, _) = $0 { name } else { nil } }
        if names.count == patterns.count { context.assumptions.note(Set(names), of: type) }
    }

    func declare(_ name: String, _ value: Value, for pattern: PatternScope) {
        if pattern.binds && name != "self" { pattern.scope.declare(name, value) }
    }

    func compare(_ value: Value, with constant: Expression, in pattern: PatternScope) -> Truth {
        let other = evaluate(constant, in: pattern.scope)
        if pattern.binds { observer.didCompare(value, with: other) }
        if let own = callOperator(Operator.matches.rawValue, [other, value]) { return truth(of: own) }
        guard case .range = other.first?.plain else { return equality(value, other) }
        return truth(of: value.gathering { $0 == .nothing ? [.boolean(false)] : calculate(other, .matches, [$0]) })
    }

    func narrow(_ value: Value, to type: TypeReference, in pattern: PatternScope) -> (Truth, Value) {
        let truth = Truth(all: value.lazy.map { self.isInstance($0, of: type, in: pattern.scope.frame) })
        return (truth, pattern.binds ? cast(value, to: type, in: pattern.scope.frame).known : value)
    }

    func open(_ value: Value, asCase name: String, count: Int, of owner: Expression?, in pattern: PatternScope)
        -> (Truth, [Value])?
    {
        let written = owner.flatMap { evaluate($0, in: pattern.scope).types.first }
        if count == 0 && !name.isEmpty && isConstant(name, of: written, comparedWith: value) { return nil }
        let truth = Truth(all: value.lazy.map { Self.fit(of: $0, toCase: name, of: written) })
        guard truth != .no else { return (.no, []) }
        if pattern.binds && !name.isEmpty { observer.didMatch(value, asCase: name) }
        let matching = value.count == 1 ? value : value.filter { Self.fit(of: $0, toCase: name, of: written) != .no }
        let parts = (0..<count).map { position in
            matching.gathering { atom in
                let given = payload(position, of: count, in: atom, asCase: name)
                return pattern.binds ? typed(given, asPayload: position, ofCase: name, in: atom) : given
            }
        }
        return (truth, parts)
    }

    private static func fit(of atom: Atom, toCase name: String, of owner: NamedType?) -> Truth {
        guard let tagged = atom.tagged else {
            return name == "none" ? atom.presence.negated : atom == .nothing ? .no : .maybe
        }
        if name.isEmpty { return tagged.name.isEmpty ? .yes : .maybe }
        // Errors of two enums may share a case's name.
        let isOfOtherEnum = owner?.keyword == .enum && tagged.type?.keyword == .enum && owner !== tagged.type
        return Truth(tagged.name.isSpelled(name) && !isOfOtherEnum)
    }

    private func isConstant(_ name: String, of written: NamedType?, comparedWith value: Value) -> Bool {
        guard name != "none" else { return false }
        if value.contains(where: \.isData) { return true }
        guard let type = written ?? value.firstResult(type(of:)), !type.isExternal else { return false }
        let members = index.members(named: name, of: type)
        return members.enumCase == nil && members.field?.declaration.modifiers.contains(.static) == true
    }

    private func payload(_ position: Int, of count: Int, in atom: Atom, asCase name: String) -> Value {
        guard let tagged = atom.tagged, tagged.name == name else {
            return name.isEmpty ? [atom].part(position) : [atom].spoiled
        }
        if count == 1 && tagged.payload.count > 1 { return [.tagged(Tagged(name: "", payload: tagged.payload))] }
        let payload = tagged.payload.count < count ? wholePayload(of: tagged) : tagged.payload
        if count > 1 && payload.count == 1 { return payload[0].value.part(position) }
        return payload.indices.contains(position) ? payload[position].value.nonEmpty ?? [.unknown] : [.unknown]
    }

    /// A case is made without its defaults where the code of its enum is not looked into.
    private func wholePayload(of tagged: Tagged) -> [Actual] {
        guard !tagged.payload.isEmpty, let type = tagged.type,
            let declared = index.members(named: tagged.name, of: type).enumCase
        else { return tagged.payload }
        return withDefaults(tagged.payload, of: declared)
    }

    private func typed(_ value: Value, asPayload position: Int, ofCase name: String, in atom: Atom) -> Value {
        guard let type = type(of: atom), type.keyword == .enum,
            let declared = index.members(named: name, of: type).enumCase,
            declared.declaration.parameters.indices.contains(position)
        else { return value }
        let frame = Frame(receiver: nil, owner: type, file: declared.file)
        return coerce(value, to: declared.declaration.parameters[position].type, in: frame)
    }
}
