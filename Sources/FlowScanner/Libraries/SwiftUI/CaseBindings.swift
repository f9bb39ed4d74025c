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

    /// Narrowed by the case path among the arguments, where there is one.
    func narrowed(_ slots: [Slot], by path: Value?) -> [Slot] {
        guard case .keyPath(_, let name) = path?.first, name != "self" else { return slots }
        return slots.map { slot(forCase: name.afterLastDot, in: $0) }
    }
}
