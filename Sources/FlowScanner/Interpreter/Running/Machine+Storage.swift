/// Where properties are kept.
extension Machine {
    func temporarySlot(holding value: Value) -> Slot {
        let slot = makeInstance(of: index.unknownType, .assumed).slot("")
        slot.value = value
        return slot
    }

    /// Runs the object's initializer first, if the object is worth looking into.
    func field(named name: String, of instance: Instance, with arguments: [Actual] = []) -> Field? {
        guard !instance.type.name.isEmpty, policy.mayEnter(instance, with: arguments, for: name) else { return nil }
        initialize(instance)
        return index.members(named: name, of: instance.type).field
    }

    /// The storage of a property, with its initial value.
    func slot(for field: Field, of holder: Instance) -> Slot {
        let property = field.declaration
        let slot = holder.slot(property.name)
        if slot.field?.declaration !== property || slot.field?.owner !== field.owner { slot.field = field }
        guard !slot.hasInitialValue else { return slot }
        slot.hasInitialValue = true
        let isStatic = property.modifiers.contains(.static)
        let frame = Frame(of: field, receiver: isStatic ? field.owner.map(Atom.type) : .object(holder))
        func setUp() {
            if property.initializer != nil { beginTrace(.property(property), in: frame) }
            move(to: property.line, in: frame)
            let given = outside.initialValue(of: property, in: frame)
            let initial = given ?? property.initializer.map { initialValue($0, of: property, in: frame) }
            if let initial { store(initial, in: slot) }
            guard given == nil else { return }
            wrap(slot, around: initial)
            // A library's wrapper, or a superclass, may have a value of its own from the start.
            guard let home = holder.region, !slot.isWrapped, !property.modifiers.contains(.override),
                property.getter == nil
            else { return }
            let isNil = property.type?.isOptional == true && !slot.isConstant
            slot.cell = Cell(
                initial ?? (isNil ? [.nothing] : []), in: home, home: home, birth: holder.birthTime,
                clock: holder.birthTime)
        }
        settingUp(holder) {
            let isLazy = property.modifiers.contains(.lazy) && holder.region?.moment === region.moment
            if isLazy || property.initializer == nil && property.wrappers.isEmpty {
                setUp()
            } else {
                asOfBirth(of: holder, setUp)
            }
        }
        return slot
    }

    private func initialValue(_ initializer: Expression, of property: Property, in frame: Frame) -> Value {
        let expected = property.type.flatMap { initializer.needsExpectation ? Expectation($0, in: frame) : nil }
        return coerce(
            evaluate(initializer, in: Scope(frame: frame), expecting: expected), to: property.type, in: frame,
            isFresh: true)
    }

    func staticHolder(for type: NamedType?) -> Instance {
        let key = type ?? index.unknownType
        if let known = statics[key] { return known }
        let holder = makeInstance(of: index.unknownType, .assumed)
        (holder.region, holder.birthTime) = (firstRegion, 0)
        statics[key] = holder
        return holder
    }

    /// What an unknown member gives. It is the same object each time, so that what is attached to it stays there.
    func part(_ name: String, of whole: Instance, type: NamedType? = nil) -> Value {
        let slot = whole.slot(name)
        if let pinned = slot.pinned { return pinned }
        if !slot.value.contains(where: \.isKnown) {
            guard whole.wholes.count(where: { _ in true }) < 12 else { return [.object(whole)] }
            slot.value = [.object(makeInstance(of: type ?? index.unknownType, .part(of: whole, name: name)))]
        }
        return slot.value.contains { $0.object != nil } ? slot.value : slot.value.union([.unknown])
    }

    /// Initial values belong to the object that has them, whoever reads them first.
    func settingUp<Result>(_ owner: Instance, _ work: () -> Result) -> Result {
        scoped {
            observer.willSetUp(owner)
            return work()
        }
    }
}
