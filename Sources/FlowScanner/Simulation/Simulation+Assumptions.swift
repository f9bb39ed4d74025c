/// What a value from outside may be, going by its declared type.
extension Simulation {
    /// `user` is the object that wants the value: a coordinator's own delegate is never itself.
    func assume(_ type: NamedType, isFresh: Bool = false, for user: Atom? = nil) -> Value {
        guard !Self.plainData.contains(type.name) else { return [.unknown] }
        if type.isExternal { return [.object(makeInstance(of: type, .assumed))] }
        let isForSubject = user?.object === subject || context.actor.child != nil
        if !isForSubject && !isFresh && index.inherits(subject.type, from: type.simpleName) {
            return [.object(subject)]
        }
        var concrete = [type]
        if type.keyword == .protocol {
            let all = index.descendants(of: type)
            if all.count > 1 { record.openProtocols.insert(type) }
            let passed = all.filter(givenTypes.contains)
            let conformers = passed.nonEmpty ?? all
            let existing = isFresh ? [] : conformers.compactMap { latest[$0] }.filter(\.isCreated)
            if existing.count == 1 && !isOtherCoordinator(existing[0]) { return [.object(existing[0])] }
            // Several factories may all be meant, but several screens or coordinators would be a guess.
            let areTools =
                conformers.count <= 3
                && conformers.allSatisfy {
                    !isCoordinator($0)
                        && !index.possibleAncestors(of: $0).contains(where: {
                            $0 == "UIViewController" || $0 == "View"
                        })
                }
            if conformers.count == 1 || !passed.isEmpty || (areTools && !conformers.isEmpty) { concrete = conformers }
        }
        return concrete.map { type in
            let isNew = isFresh && (isCoordinator(type) || index.role(of: type) != .other)
            if !isNew, let known = latest[type] { return .object(known) }
            return .object(makeInstance(of: type, isNew && index.descendants(of: type).isEmpty ? .created : .assumed))
        }
    }

    /// What a value from outside may be, going by its declared type.
    func assume(_ reference: TypeReference, in frame: Frame, isFresh: Bool = false) -> Value {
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
            guard !Self.plainData.contains(reference.name) else { return [.unknown] }
            let type = resolve(reference.name, in: frame)
            if let known = askFrameworks({ $0.assume(type, written: reference) }) { return known }
            if type.keyword == .alias, let file = type.file,
                let target = type.declaration?.inherited.first
            {
                let canRecur = target.form == .named || target.form == .tuple
                return canRecur
                    ? [.unknown]
                    : assume(target, in: Frame(receiver: frame.receiver, owner: index.enclosing(type), file: file))
            }
            let value = assume(type, isFresh: isFresh && !reference.isCollection, for: frame.receiver)
            for object in value.objects where object.typeArguments.isEmpty && object !== subject {
                object.typeArguments = reference.arguments.map { resolve($0.name, in: frame) }
            }
            return value
        }
    }
}
