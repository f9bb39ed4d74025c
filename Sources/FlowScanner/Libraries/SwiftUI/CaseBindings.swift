/// Bindings to one case of an enum, as swift-navigation and the Composable Architecture derive them.
struct CaseBindings {
    let stage: Stage

    /// The enum that a property holds. The `State` that a macro writes for an enum of reducers has the same cases.
    func enumType(of slot: Slot) -> NamedType? {
        guard let field = slot.field, var written = field.declaration.evidentType else { return nil }
        if written.simpleName == "StackState", let element = written.arguments.first { written = element }
        let names =
            [written.name] + (written.simpleName == "State" ? [written.name.beforeLastDot].compactMap(\.self) : [])
        return names.lazy.map { stage.machine.resolve($0, in: Frame(of: field)) }.first { $0.keyword == .enum }
    }

    func hasCase(_ name: String, in slot: Slot) -> Bool {
        enumType(of: slot).map { stage.index.members(named: name, of: $0).enumCase != nil } ?? false
    }

    /// A property that is given the case's payload whenever `base` is set to that case.
    func slot(forCase name: String, in base: Slot) -> Slot {
        let key = "\(base.name).\(name)"
        if let known = base.owner.existingSlot(key) { return known }
        let (derived, machine) = (base.owner.slot(key), stage.machine)
        stage.listen(to: base) { change in
            let payloads = change.value.tags.filter { $0.name == name }.flatMap {
                $0.payload.values.nonEmpty ?? [.boolean(true)]
            }
            if !payloads.isEmpty {
                if change.value.tags.count == 1 && payloads.tags.isEmpty { machine.context.cause.name(name, .route) }
                machine.write(payloads, manner: .replace, to: derived)
            } else if change.value == [.nothing] {
                machine.write([.nothing], manner: .removeAll, to: derived)
            } else if let type = change.value.objects.first?.type, type.keyword == .enum,
                change.context.assumptions.allow([name])
            {
                machine.context.assumptions.note([name], of: type)
                machine.write([.unknown], manner: .replace, to: derived)
            }
        }
        return derived
    }

    /// Where a binding's getter compares an enum with one case: a property that is set when `base` becomes that case.
    func slot(testing base: Slot, by getter: Callable) -> Slot {
        guard case .closure(let function, let scope) = getter.target, function.body.count == 1,
            case .operation(.equal, let sides) = function.body[0], let wanted = sides.last,
            case let cases = stage.machine.evaluate(wanted, in: scope), cases.count == 1,
            let name = cases.tags.first?.name,
            hasCase(name, in: base)
        else { return base }
        return slot(forCase: name, in: base)
    }

    /// For a binding to a model's computed property: one that is set when what that reads makes it something.
    func slot(computedBy binding: Actual) -> Slot? {
        let machine = stage.machine
        guard let base = binding.value.bindings.first, let written = binding.written,
            case .member(_?, let name) = written.expression,
            name != base.name, let field = machine.field(named: name, of: base.owner), field.declaration.getter != nil,
            field.declaration.type?.simpleName != "Binding"
        else { return nil }
        let key = "\(base.name).\(name)"
        if let known = base.owner.existingSlot(key) { return known }
        let derived = base.owner.slot(key)
        stage.listen(to: base) { change in
            let value = machine.scoped { machine.read(field, of: base.owner) }
            machine.write(value, manner: value == [.nothing] ? .removeAll : .replace, to: derived)
        }
        return derived
    }

    /// Narrowed by the case path among the arguments, where there is one.
    func narrowed(_ slots: [Slot], by path: Value?) -> [Slot] {
        guard case .keyPath(_, let name) = path?.first, name != "self" else { return slots }
        return slots.map { slot(forCase: name.afterLastDot, in: $0) }
    }
}
