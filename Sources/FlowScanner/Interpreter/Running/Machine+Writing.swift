extension Machine {
    func assign(_ source: Expression, to target: Expression, line: Int, in scope: Scope) {
        let expected =
            source.needsExpectation ? Expectation { self.declaredType(of: self.location(of: target, in: scope)) } : nil
        let value = evaluate(source, in: scope, expecting: expected)
        guard !hasLeft else { return }
        move(to: line, in: scope.frame)
        var update = Update(Self.manner(ofAssigning: source, to: target), news: value, leaving: value)
        update.source = keepsHistory ? (source, scope) : nil
        assign(update, to: target, in: scope)
    }

    func update(_ target: Expression, _ sign: Operator, _ source: Expression, line: Int, in scope: Scope) {
        let operand = evaluate(source, in: scope)
        guard !hasLeft else { return }
        move(to: line, in: scope.frame)
        let location = location(of: target, in: scope)
        let current = read(location)
        guard current != [.nothing], callOperator(sign.rawValue + "=", [current, operand], at: location) == nil else {
            return
        }
        let isData = !current.holdsList && !operand.holdsList && (current + operand).contains(where: \.isData)
        if sign != .plus || isData
            || change(current, at: location, by: "append", [Actual(label: "contentsOf", value: operand)]) == nil
        {
            write(Update(apply(sign, current.unwrapped, operand) + current.filter { $0 == .nothing }), to: location)
        }
    }

    func write(_ update: Update, to location: Location) {
        switch location {
        case .name(let name, let scope): write(update, toName: name, in: scope)
        case .member(let name, let holders, let outer): write(update, to: name, of: holders, at: outer)
        case .element(let keys, let collection, let outer): write(update, at: keys, of: collection, at: outer)
        case .marked(_, let inner): write(update, to: inner)
        case .value: break
        }
    }

    /// Puts a changed struct, case or collection back where it came from, whether or not the change then threw.
    func writeBack(_ value: Value, to location: Location) {
        let hadLeft = hasLeft
        hasLeft = false
        write(Update(value), to: location)
        hasLeft = hadLeft
    }

    func write(_ update: Update, to slot: Slot, runsObservers: Bool = true) {
        guard slot.notificationDepth < 2 else { return }
        slot.notificationDepth += 1
        defer { slot.notificationDepth -= 1 }
        if slot.isWrapped, !slot.value.bindings.isEmpty, update.news.bindings.isEmpty {
            for bound in slot.value.bindings { write(update, to: bound) }
            return
        }
        let update = typed(update, for: slot)
        let change = Slot.Change(
            manner: update.manner, value: update.isRemoval ? [.nothing] : update.news, context: context)
        let old = slot.field?.declaration.setters.isEmpty == false ? exactValue(of: slot) : nil
        if runsObservers && update.isHeard { run("willSet", of: slot, for: update, old: old) }
        let earlier = keep(update, in: slot)
        if let wrapper = slot.wrapper, let whole = update.whole {
            write(Update(whole), to: "wrappedValue", of: wrapper)
        }
        guard update.isHeard else { return }
        observer.didWrite(change, to: slot, after: earlier)
        run("set", of: slot, for: update, old: old)
        if runsObservers { run("didSet", of: slot, for: update, old: old) }
        if slot.changes.count < Limits.writesKept {
            slot.keep(change)
        } else if !change.value.tags.isEmpty {
            slot.hasLostCases = true
        }
        for listener in slot.listeners { pinning(slot, to: change) { listener(change) } }
    }

    /// Adds to what a property holds, and tells no listener.
    func store(_ value: Value, in slot: Slot) {
        slot.value.formUnion(value)
        let stored = value.elements
        guard stored.contains(where: { $0.isKnown && !$0.isData }) else { return }
        for case .object(let object) in stored where object.keptAs == nil && !slot.name.isEmpty {
            object.keptAs = slot.name
        }
        observer.didStore(stored, in: slot)
    }

    /// Runs `work` with the property reading as just what was written, and whatever it does as happening aside.
    func pinning(_ slot: Slot, to change: Slot.Change, _ work: () -> Void) {
        let (before, wasTrying) = (slot.pinned, calls.flow.isTrying)
        observer.didPin(change.value)
        defer { observer.didPin(change.value) }
        let isTakenFrom = change.value == [.nothing] && slot.value.holdsList && slot.field != nil
        slot.pinned = !isTakenFrom ? change.value : change.manner == .removeAll ? Value(Items()) : nil
        calls.flow.isTrying = false
        scoped(work)
        (slot.pinned, calls.flow.isTrying) = (before, wasTrying)
    }

    func mayCopy(_ instance: Instance, at location: Location) -> Bool {
        guard instance.isCreated, !instance.type.isExternal, !location.isSelf,
            policy.mayEnter(instance, with: [], for: nil)
        else { return false }
        if case .value = location { return false }
        initialize(instance)
        return instance.isValue && !instance.isBeingMade && instance.slots.allSatisfy(\.listeners.isEmpty)
    }

    func changingCopy(of original: Instance, _ change: (Instance) -> Void) -> Instance {
        let copy = copy(of: original)
        copy.isBeingMade = true
        change(copy)
        copy.isBeingMade = false
        return copy
    }

    /// A struct that is still being changed must not change in the hands of those who are given it meanwhile.
    func snapshot(_ value: Value) -> Value {
        guard value.count == 1, let instance = value[0].object, instance.isBeingMade, instance.isValue else {
            return value
        }
        return [.object(copy(of: instance))]
    }

    private func copy(of original: Instance) -> Instance {
        let copy = makeCopy(of: original)
        for slot in original.slots {
            let twin = copy.slot(slot.name)
            (twin.field, twin.hasInitialValue, twin.written) = (slot.field, slot.hasInitialValue, slot.written)
            let exact = exactValue(of: slot)
            (twin.value, twin.cell) = (exact ?? slot.value, exact.map(makeCell))
            if let last = slot.changes.last { twin.keep(last) }
            twin.wrapper = slot.wrapper.map { $0.type.declaration?.kind == .struct ? self.copy(of: $0) : $0 }
        }
        observer.didCopy(original, to: copy)
        return copy
    }

    private func assign(_ update: Update, to target: Expression, in scope: Scope) {
        guard case .tuple(let targets) = target else { return write(update, to: location(of: target, in: scope)) }
        for (position, part) in targets.enumerated() {
            assign(Update(read("\(position)", of: update.news)), to: part.value, in: scope)
        }
    }

    private func write(_ update: Update, toName name: String, in scope: Scope) {
        let frame = scope.frame
        if let (home, position) = scope.find(name), name != "self" || frame.hasVariableSelf {
            return write(update, toVariable: position, of: home)
        }
        if name == "self" {
            guard let own = frame.receiver?.object, update.manner == .replace else { return }
            for field in storedFields(of: own.type) where own.type.declaration?.kind == .struct {
                write(
                    Update(read(field.declaration.name, of: update.news)), to: slot(for: field, of: own),
                    runsObservers: false)
            }
        } else if let holder = holder(ofMember: name, in: frame) {
            write(
                update, to: name, of: [holder], at: holder == frame.receiver ? .name("self", scope) : .value([holder]))
        } else if name.hasPrefix("_"), let holder = holder(ofMember: String(name.dropFirst()), in: frame)?.object {
            setWrapper(of: String(name.dropFirst()), in: holder, update)
        } else if let field = index.globals(named: name, near: frame.file).field {
            write(update, to: slot(for: field, of: staticHolder(for: nil)))
        } else if frame.receiver != nil {
            write(update, to: name, of: lookUp("self", in: scope), at: .name("self", scope))
        }
    }

    private func write(_ update: Update, toVariable position: Int, of home: Scope) {
        let variable = home.variables[position]
        if case .alias(let location, _) = variable.storage { return write(update, to: refreshed(location)) }
        var value = update.whole ?? variable.value.union(update.news)
        if update.manner != .add {
            value =
                variable.type.map { coerce(value, to: $0, in: home.frame, isFresh: true) }
                ?? typed(value, like: variable.value)
        }
        home.variables[position].written = nil
        guard case .cell(let cell, _) = variable.storage else {
            // A pattern or a closure has declared it, with no word of where.
            let cell = Cell(variable.value, in: region, home: nil, birth: 0, clock: clock)
            perhaps { write(variable.value, to: cell) }
            home.variables[position].storage = .cell(cell, isMutable: true)
            return write(value, to: cell, manner: update.manner)
        }
        write(value, to: cell, manner: update.manner)
    }

    private func write(_ update: Update, to name: String, of holders: Value, at location: Location) {
        var known = holders.known
        // A library may act on a case that carries closures, whatever it is stored in.
        if known.isEmpty, !update.news.tags.flatMap(\.payload.values.functions).isEmpty {
            known = [.object(makeInstance(of: index.unknownType, .assumed))]
        }
        let copies = known.map { holder -> Value in
            if let copy = changed(holder, setting: name, update, at: location) { return copy }
            if holders.count == 1 {
                write(update, to: name, of: holder)
            } else {
                perhaps { write(update, to: name, of: holder) }
            }
            return [holder]
        }
        guard Array(copies.joined()) != known else { return }
        writeBack(either(copies).union(holders.filter { !$0.isKnown }), to: location)
    }

    /// `nil` for a holder that is changed in place.
    private func changed(_ holder: Atom, setting name: String, _ update: Update, at location: Location) -> Value? {
        let value = update.whole ?? [.unknown]
        switch holder {
        case .data(let plain):
            return eachCombination(of: [Actual(value: value)]) { plain.setting(name, to: $0[0].value) } ?? [.unknown]
        case .tagged(let tuple) where tuple.name.isEmpty:
            var payload = tuple.payload
            guard let position = payload.firstIndex(where: { $0.label == name }) ?? Int(name), position < payload.count
            else { return nil }
            payload[position] = Actual(label: payload[position].label, value: value)
            return [.tagged(tuple.with(type: nil, payload: payload))]
        case .object(let instance) where mayCopy(instance, at: location):
            // A library's wrapper keeps its value elsewhere.
            guard let field = field(named: name, of: instance),
                field.declaration.wrappers.isEmpty || slot(for: field, of: instance).wrapper != nil
            else { return nil }
            return [.object(changingCopy(of: instance) { write(update, to: name, of: $0) })]
        default: return nil
        }
    }

    private func write(_ update: Update, to name: String, of holder: Atom) {
        switch holder {
        case .binding(let slot): if name == "wrappedValue" { write(update, to: slot) }
        case .type(let type):
            guard policy.mayEnter(type, with: [Actual(value: update.news)], for: nil),
                let field = index.members(named: name, of: type).field
            else { return }
            write(update, to: slot(for: field, of: staticHolder(for: field.owner)))
        case .object(let instance): write(update, to: name, of: instance)
        default: break
        }
    }

    func write(_ update: Update, to name: String, of instance: Instance) {
        let change = Slot.Change(manner: update.manner, value: update.news, context: context)
        if outside.handle(change, to: name, of: instance) { return }
        let field = field(named: name, of: instance, with: [Actual(value: update.news)])
        if field == nil, name.hasPrefix("_"),
            self.field(named: String(name.dropFirst()), of: instance)?.declaration.wrappers.isEmpty == false
        {
            return setWrapper(of: String(name.dropFirst()), in: instance, update)
        }
        if !instance.isBeingMade { instance.isSummary = true }
        if field == nil, !instance.type.isExternal, let value = update.whole,
            callDynamicMember(Function.subscriptSetter, named: name, of: instance, with: [Actual(value: value)]) != nil
        {
            return
        }
        if field?.declaration.modifiers.contains(.lazy) == true, instance.region === region, update.manner == .replace {
            instance.slot(name).hasInitialValue = true
        }
        let slot = field.map { self.slot(for: $0, of: instance) } ?? instance.slot(name)
        if let source = update.source, slot.written.count < Limits.expressionsKept { slot.written.append(source) }
        write(update, to: slot, runsObservers: field.map { runsObservers(of: $0, in: instance) } ?? true)
    }

    private func write(_ update: Update, at keys: [Actual], of collection: Value, at location: Location) {
        let value = update.whole ?? [.unknown]
        let arguments = [Actual(value: value)] + keys
        var rest: Value = []
        _ = eachOf(collection.known, isSure: collection.count == 1) { atom in
            guard let setter = subscriptAccessor(Function.subscriptSetter, of: atom, arguments) else {
                rest.append(atom)
                return []
            }
            return invokeIfWanted(setter, on: atom, arguments, at: CallSite(location: location))
        }
        guard rest.count == collection.known.count, collection != [.nothing] else { return }
        let typed = declaredType(of: location).map { coerce(value, to: $0.reference.element, in: $0.frame) } ?? value
        var items = collection.items ?? Items(others: [collection.unwrapped])
        set(typed, at: keys, in: &items)
        let isRemoval = value == [.nothing]
        let news = Value(Items(others: [update.manner == .add ? update.news : typed]))
        let whole =
            collection.holdsList
            ? Value(items) + collection.filter { !$0.isKnown } : collection.union(isRemoval ? [] : news)
        write(
            Update(isRemoval || update.manner == .removeOne ? .removeOne : .add, news: news, leaving: whole),
            to: location)
    }

    private func typed(_ update: Update, for slot: Slot) -> Update {
        guard let field = slot.field else { return update }
        var typed = update
        if let type = field.declaration.writtenType, update.manner != .add || update.whole == nil {
            let frame = Frame(of: field, receiver: .object(slot.owner))
            typed.whole = update.whole.map { coerce($0, to: type, in: frame) }
            typed.news =
                update.whole == update.news ? typed.whole ?? [] : coerce(update.news, to: type.element, in: frame)
        }
        if typed.manner == .replace && typed.news.count == 1 && typed.news[0].list?.isEmpty == true {
            typed.manner = .removeAll
        }
        return typed
    }

    /// Gives what the running event had stored there before; `nil` where nothing is stored.
    private func keep(_ update: Update, in slot: Slot) -> Value? {
        guard slot.field?.declaration.getter == nil else { return nil }
        let cell = currentCell(of: slot)
        // A change to what is not known exactly leaves nothing that is.
        if let whole = update.whole,
            update.whole == update.news || update.manner == .replace || update.manner == .removeAll
                || cell?.value(in: region) != nil
        {
            if let cell {
                write(whole, to: cell, manner: update.manner)
            } else {
                let home = slot.owner.isBeingMade ? slot.owner.region : nil
                slot.cell = Cell(whole, in: region, home: home, birth: slot.owner.birthTime, clock: clock)
            }
        } else {
            slot.cell = nil
        }
        guard !update.isRemoval else {
            // What a queue held has been dealt with.
            if update.manner == .removeOne && slot.recent?.wasRead == true { slot.recent = nil }
            if slot.value.isEmpty, let whole = update.whole, whole.holdsList { slot.value = whole }
            return nil
        }
        let isKeyed = update.manner == .add && update.whole?.contains { $0.list?.items.kind == .dictionary } == true
        let stored = isKeyed ? update.whole?.known ?? [] : update.news
        store(stored, in: slot)
        let earlier = slot.recent?.event == context.event ? slot.recent?.value : []
        slot.recent = (context.event, (earlier ?? []).union(stored), false)
        return earlier
    }

    /// Not for what a type's own initializer or the observer itself writes.
    private func runsObservers(of field: Field, in instance: Instance) -> Bool {
        guard !field.declaration.setters.isEmpty, let running = calls.stack.last,
            running.scope.frame.receiver?.object === instance
        else { return true }
        let isInitializing = running.function.name == "init" && running.scope.frame.owner === field.owner
        return !(isInitializing && !running.isInDeferredBlock)
            && !field.declaration.setters.contains { $0 === running.function }
    }

    private func run(_ role: String, of slot: Slot, for update: Update, old: Value?) {
        guard let field = slot.field, let setter = field.declaration.setters.first(where: { $0.name == role }) else {
            return
        }
        guard policy.runsSetters(of: slot) else {
            slot.owner.lastUnseen = clock
            return
        }
        let new = update.whole ?? update.news
        // An unknown object would be taken for the latest of its type, which is the new one.
        let argument =
            role != "didSet" ? new : old ?? (new.objects.contains(where: \.isCreated) ? [.nothing] : [.unknown])
        let isStatic = field.declaration.modifiers.contains(.static) || field.owner == nil
        func work() {
            _ = invoke(
                field.accessor(setter), on: isStatic ? field.owner.map(Atom.type) : .object(slot.owner),
                [Actual(value: argument)])
        }
        guard role == "didSet" else { return work() }
        if let exact = exactValue(of: slot) {
            let outer = slot.observed
            slot.observed = exact
            defer { slot.observed = outer }
            return work()
        }
        pinning(
            slot,
            to: Slot.Change(
                manner: update.manner, value: update.isRemoval ? [.nothing] : update.news, context: context), work)
    }

    /// Tells emptying and filtering from storing something new.
    private static func manner(ofAssigning value: Expression, to target: Expression) -> WriteManner {
        switch value {
        case .nothing, .member(nil, "none"): .removeAll
        case _ where value.isEmptyCollection: .removeAll
        case .call(.member(let base?, let name), _, _)
        where ["filter", "dropLast"].contains(name) && base.lastName == target.lastName:
            .removeOne
        default: .replace
        }
    }
}
