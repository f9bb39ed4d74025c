/// What a value from outside may be, going by its declared type.
extension Machine {
    func assume(_ type: NamedType, isFresh: Bool = false, for user: Atom? = nil) -> Value {
        guard !plainTypes.contains(type.name) else { return [.unknown] }
        return type.isExternal
            ? [.object(makeInstance(of: type, .assumed))] : outside.assume(type, isFresh: isFresh, for: user)
    }

    func assume(_ reference: TypeReference, in frame: Frame, isFresh: Bool = false) -> Value {
        let value = assumeIfPresent(reference, in: frame, isFresh: isFresh)
        return reference.isOptional && value.presence == .yes ? value + [.nothing] : value
    }

    private func assumeIfPresent(_ reference: TypeReference, in frame: Frame, isFresh: Bool) -> Value {
        if let layer = reference.layers.first {
            let element = assume(reference.element, in: frame)
            return Value(
                Items(
                    kind: layer.kind,
                    others: [layer.kind == .dictionary ? Value(key: [.unknown], value: element) : element]))
        }
        switch reference.form {
        case .function:
            let closure = makeInstance(of: index.external("Closure"), .assumed)
            closure.result = reference.arguments.last.map { ($0, frame) }
            return [.object(closure)]
        case .tuple:
            let payload = Self.elements(of: reference).map {
                Actual(label: $0.label, value: assume($0.type, in: frame, isFresh: isFresh))
            }
            return payload.isEmpty ? [.unknown] : [.tagged(Tagged(name: "", payload: payload))]
        case .metatype:
            let type = resolve(reference.name, in: frame)
            return type.keyword == .protocol ? index.descendants(of: type).map(Atom.type) : [.unknown]
        case .composition:
            let members = reference.arguments.map { resolve($0.name, in: frame) }.filter { !$0.isExternal }
            let narrowest = members.min {
                index.descendants(of: $0).count < index.descendants(of: $1).count
            }
            return narrowest.map { assume($0, isFresh: isFresh, for: frame.receiver) } ?? [.unknown]
        case .named:
            guard !plainTypes.contains(reference.name) else { return [.unknown] }
            let type = resolve(reference.name, in: frame)
            if let known = outside.assume(type, written: reference) { return known }
            if type.keyword == .alias, let file = type.file,
                let target = type.declaration?.inherited.first
            {
                let canRecur = target.form == .named || target.form == .tuple
                return canRecur
                    ? [.unknown]
                    : assume(target, in: Frame(receiver: frame.receiver, owner: index.enclosing(type), file: file))
            }
            let value = assume(type, isFresh: isFresh, for: frame.receiver)
            for object in value.objects where object.typeArguments.isEmpty {
                object.typeArguments = reference.arguments.map { resolve($0.name, in: frame) }
            }
            return value
        }
    }
}
