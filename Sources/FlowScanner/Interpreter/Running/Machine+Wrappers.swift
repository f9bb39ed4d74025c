/// The app's own property wrappers. A library's are left to the host, and their properties hold values as others do.
extension Machine {
    /// Makes the wrapper of a property that has one of the app's.
    func wrap(_ slot: Slot, around initial: Value?) {
        guard let field = slot.field, !field.declaration.wrappers.isEmpty else { return }
        let frame = Frame(of: field, receiver: .object(slot.owner))
        for case .call(.type(let written), let arguments, _) in field.declaration.wrappers
        where written.name.looksLikeType {
            guard isWrapper(resolve(written.name, in: frame)) else { continue }
            let first = initial.map { [Actual(label: "wrappedValue", value: $0)] } ?? []
            var reference = written
            if reference.arguments.isEmpty, let type = field.declaration.type, !type.isCollection {
                reference.arguments = [type]
            }
            let made = construct(reference, first + actuals(arguments, in: Scope(frame: frame)), in: frame)
            return adopt(made, for: slot)
        }
    }

    /// `_name = Wrapper(…)`
    func setWrapper(of name: String, in holder: Instance, _ update: Update) {
        if update.news.objects.contains(where: { isWrapper($0.type) }), let field = field(named: name, of: holder) {
            return adopt(update.news, for: slot(for: field, of: holder))
        }
        // In `.init(wrappedValue:)`, the initializer is the wrapper's.
        let wrapped = update.news.first?.tagged.flatMap {
            $0.name == "init" && $0.type == nil ? $0.payload.first?.value : nil
        }
        var plain = Update(wrapped ?? update.news)
        plain.source = update.source
        write(plain, to: name, of: holder)
    }

    /// `_name`
    func wrapper(named name: String, in frame: Frame) -> Instance? {
        guard name.utf8.first == UInt8(ascii: "_"), let holder = frame.receiver?.object else { return nil }
        return field(named: String(name.dropFirst()), of: holder).flatMap { slot(for: $0, of: holder).wrapper }
    }

    /// `nil` where the wrapper's code tells nothing, so that what was written to the property must do.
    func wrappedValue(of slot: Slot) -> Value? {
        guard let wrapper = slot.wrapper, let field = slot.field, descend() else { return nil }
        defer { calls.nesting -= 1 }
        let outer = reads
        reads = nil
        let value = read("wrappedValue", of: .object(wrapper))
        reads = outer
        guard !value.isEmpty, !isVague(value) else { return nil }
        let typed = coerce(value, to: field.declaration.type, in: Frame(of: field, receiver: .object(slot.owner)))
        return value.contains(.unknown) ? typed.union(slot.value.known) : typed
    }

    /// `$name`
    func projectedValue(of name: String, in instance: Instance) -> Value {
        guard let declared = field(named: name, of: instance),
            declared.declaration.getter == nil, let wrapper = slot(for: declared, of: instance).wrapper,
            let projection = field(named: "projectedValue", of: wrapper),
            case let value = read(projection, of: wrapper),
            value.contains(where: { $0.isKnown && $0.object?.type.isExternal != true })
        else { return bindings(to: name, of: instance) }
        return value
    }

    private func isWrapper(_ type: NamedType) -> Bool {
        !type.isExternal && type.declaration?.attributes.contains("propertyWrapper") == true
    }

    private func adopt(_ value: Value, for slot: Slot) {
        guard let wrapper = value.objects.first, wrapper.isCreated, field(named: "wrappedValue", of: wrapper) != nil
        else { return }
        // It is changed in place.
        wrapper.isSummary = true
        slot.wrapper = wrapper
    }
}
