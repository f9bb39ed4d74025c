extension Machine {
    /// Declares the pattern's variables in `scope`, and says whether the value matches.
    func bind(_ value: Value, to pattern: Pattern, in scope: Scope) -> Truth {
        let subject = value.isEmpty ? [.unknown] : value
        var truth: Truth?
        let matching = subject.filter { atom in
            let fit = matches(atom, pattern, in: scope)
            truth = truth == nil || truth == fit ? fit : .maybe
            return fit != .no
        }
        switch pattern {
        case .anything: break
        case .bind(let name): if name != "self" { scope.declare(name, value) }
        case .unwrap(let inner): _ = bind(matching, to: inner, in: scope)
        case .cast(let inner, let type): _ = bind(cast(matching, to: type, in: scope.frame).known, to: inner, in: scope)
        case .equal(let expression): observer.didCompare(matching, with: evaluate(expression, in: scope))
        case .tuple(let elements): bindPayload(of: matching, named: "", to: elements, in: scope)
        case .enumCase(let name, let elements):
            if !matching.isEmpty { observer.didMatch(matching, asCase: name) }
            bindPayload(of: matching, named: name, to: elements, in: scope)
        }
        return truth ?? .maybe
    }

    func matches(_ atom: Atom, _ pattern: Pattern, in scope: Scope) -> Truth {
        switch (pattern, atom) {
        case (.anything, _), (.bind, _): return .yes
        case (.unwrap, .nothing): return .no
        case (.unwrap(let inner), .tagged(let tagged)) where tagged.name != "none":
            return matches(atom, inner, in: scope)
        case (.unwrap(let inner), _): return min(.maybe, matches(atom, inner, in: scope))
        case (.enumCase(let name, _), .nothing): return name == "none" ? .yes : .no
        case (.enumCase(let name, let elements), .tagged(let tagged)):
            return tagged.name == name ? matches(tagged.payload, elements, in: scope) : .no
        case (.tuple(let elements), .tagged(let tagged)) where tagged.name.isEmpty:
            return matches(tagged.payload, elements, in: scope)
        case (.cast(let inner, let type), _):
            return min(isInstance(atom, of: type, in: scope.frame), matches(atom, inner, in: scope))
        case (.equal(let expression), _): return equality([atom], evaluate(expression, in: scope))
        default: return .maybe
        }
    }

    func equality(_ left: Value, _ right: Value) -> Truth {
        left.count == 1 && right.count == 1
            ? Self.equality(left[0], right[0])
            : Truth(all: left.flatMap { first in right.map { Self.equality(first, $0) } })
    }

    func noteAssumption(that subject: Value, matches patterns: [Pattern]) {
        guard subject.tags.isEmpty, let type = subject.objects.first?.type, type.keyword == .enum else { return }
        let names = patterns.compactMap { if case .enumCase(let name, _) = $0 { name } else { nil } }
        if names.count == patterns.count { context.assumptions.note(Set(names), of: type) }
    }

    private static func equality(_ left: Atom, _ right: Atom) -> Truth {
        switch (left, right) {
        case (.nothing, .nothing), (.boolean, .boolean), (.text, .text): left == right ? .yes : .no
        case (.tagged(let first), .tagged(let second)):
            first.name != second.name ? .no : first.payload.isEmpty && second.payload.isEmpty ? .yes : .maybe
        case (.tagged(let tagged), .nothing): tagged.name == "none" ? .maybe : .no
        default: .maybe
        }
    }

    private func matches(_ payload: [Actual], _ patterns: [Pattern], in scope: Scope) -> Truth {
        guard payload.count == patterns.count else { return patterns.count <= 1 ? .yes : .maybe }
        var truth: Truth = .yes
        for (actual, pattern) in zip(payload, patterns) where truth != .no {
            let value = actual.value
            truth = min(
                truth,
                value.count <= 1
                    ? matches(value.first ?? .unknown, pattern, in: scope)
                    : Truth(all: value.map { matches($0, pattern, in: scope) }))
        }
        return truth
    }

    private func bindPayload(of subject: Value, named name: String, to patterns: [Pattern], in scope: Scope) {
        for (position, pattern) in patterns.enumerated() {
            let element = subject.gathering { atom in
                // `enumerated()` and dictionaries give pairs, of which only the element is kept.
                guard case .tagged(let tagged) = atom, tagged.name == name else {
                    return name.isEmpty && position == 1
                        ? [atom] : payload(position, ofCase: name, in: atom) ?? [.unknown]
                }
                let given =
                    tagged.payload.indices.contains(position) ? tagged.payload[position].value : [.unknown]
                return payload(position, ofCase: name, in: atom, given: given) ?? given
            }
            _ = bind(element, to: pattern, in: scope)
        }
    }

    /// A case's payload, by its declared type.
    private func payload(_ position: Int, ofCase name: String, in atom: Atom, given: Value = [.unknown]) -> Value? {
        guard let type = type(of: atom), type.keyword == .enum,
            let declared = index.members(named: name, of: type).enumCase,
            declared.declaration.parameters.indices.contains(position)
        else { return nil }
        let frame = Frame(receiver: nil, owner: type, file: declared.file)
        return coerce(given, to: declared.declaration.parameters[position].type, in: frame)
    }

}
