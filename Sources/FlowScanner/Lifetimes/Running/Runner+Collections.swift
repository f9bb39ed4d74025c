/// Arrays, sets and dictionaries on the exact heap.
extension Runner {
    /// What a loop goes through. One unknown element stands for all that are not known.
    static func elements(of value: Datum) -> [Datum] {
        guard !value.isNothing else { return [] }
        let items = value.sequence
        return items.elements.nonEmpty ?? items.others
    }

    func read(_ name: String, ofList items: Items<Datum>) -> Datum {
        if let known = property(name, of: items) { return known }
        guard let field = added(name).field, let getter = field.declaration.getter else { return .unknown }
        return invoke(field.accessor(getter), on: .list(items), [])
    }

    func element(of collection: Datum, at arguments: [Passed]) -> Datum {
        guard let items = collection.items else { return collection.isNothing ? .nothing : .unknown }
        return element(of: keyed(items, by: arguments), at: arguments) ?? (items.isExact ? .nothing : .unknown)
    }

    func setting(_ value: Datum, at arguments: [Passed], in collection: Datum) -> Datum? {
        guard var items = collection.items.map({ keyed($0, by: arguments) }) else { return nil }
        set(value, at: arguments, in: &items)
        return .list(items)
    }

    /// `changed` is the collection after a call that changes it.
    func call(_ name: String, on items: Items<Datum>, _ arguments: [Passed]) -> (result: Datum, changed: Items<Datum>?)
    {
        if let method = select(from: added(name).methods, for: arguments).first, !isRunning(method.declaration) {
            let result = invoke(method, on: .list(items), arguments)
            return (result, method.declaration.modifiers.contains(.mutating) ? changedSelf?.items : nil)
        }
        var changed = items
        if let mutation = change(&changed, by: name, arguments) { return (mutation.result, changed) }
        // What was there before the rehearsal is nothing that it made, and no work is done for that.
        let isForKnown =
            name.hasSuffix("ap") || name == "forEach" && !items.elements.isEmpty
            || name == "contains" && arguments.firstValue.thing?.isMadeObject == true
        guard
            let result = query(
                name, of: isForKnown ? Items(kind: items.kind, elements: items.elements) : items, arguments)
        else {
            memory.lose(.list(items))
            for argument in arguments { memory.lose(argument.value) }
            return (.unknown, nil)
        }
        guard isForKnown, var made = result.items else { return (result, nil) }
        made.others = made.others.nonEmpty ?? items.others
        return (.list(made), nil)
    }

    /// Behind an alias, a dictionary may have been taken for an array.
    private func keyed(_ items: Items<Datum>, by arguments: [Passed]) -> Items<Datum> {
        guard items.elements.isEmpty, arguments.firstValue.number == nil,
            arguments.firstValue.plain?.typeNames.first?.hasSuffix("Range") != true
        else { return items }
        return Items(kind: .dictionary, others: items.others)
    }

    /// What the app adds to the standard collections.
    private func added(_ name: String) -> Members {
        collectionTypes.lazy.map { self.index.members(named: name, of: $0) }.first { !$0.isEmpty } ?? .none
    }
}
