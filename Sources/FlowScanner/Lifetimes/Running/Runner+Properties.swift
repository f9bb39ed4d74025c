import FlowGraph

/// Reading and writing properties.
extension Runner {
    /// These hold their value as a plain property does. Any other wrapper may hold it weakly.
    private static let plainWrappers: QuickSet<String> = [
        "Published", "State", "StateObject", "ObservedObject", "Bindable", "IBOutlet", "objc", "MainActor", "available",
        "ObservationIgnored", "ViewBuilder", "nonobjc", "IBInspectable",
    ]

    func read(_ name: String, of owner: Datum) -> Datum {
        if name == "self" { return owner }
        switch owner {
        case .nothing: return .nothing
        case .thing(let thing): return read(name, of: thing)
        case .type(let type): return read(name, ofType: type)
        case .list(let items): return read(name, ofList: items)
        case .tuple(let parts): return parts[name] ?? Int(name).flatMap { parts.dropFirst($0).first?.value } ?? .unknown
        case .tag(let tag):
            guard let field = tag.type.flatMap({ index.members(named: name, of: $0).field }),
                let getter = field.declaration.getter
            else {
                return name == "rawValue" ? tag.type.map { Datum($0.rawValue(ofCase: tag.name)) } ?? .unknown : .unknown
            }
            return invokeIfRelevant(field.accessor(getter), on: owner, [])
        default: return owner.plain?.member(name).map(Datum.init) ?? .unknown
        }
    }

    func read(_ name: String, of thing: Thing) -> Datum {
        prepare(thing)
        if let position = thing.position(of: name) { return contents(of: thing.cells[position]) }
        let members = index.members(named: name, of: thing.type)
        guard let field = members.field, field.isOwnStorage || field.declaration.getter != nil else {
            guard
                members.methods.contains(where: { $0.owner?.isExternal == false && !$0.declaration.isNamedForItsSender }
                )
            else {
                return screens.property(name, of: thing) ?? part(name, of: thing)
            }
            let method = make(.method(name))
            memory.set("self", of: method, to: .thing(thing), .strong, at: place)
            return .thing(method)
        }
        if field.declaration.modifiers.contains(.static) { return readStatic(field, of: thing.type) }
        if let getter = field.declaration.getter {
            // An override that passes on to `super` comes back here.
            guard stack.last?.method.declaration !== getter else { return part("super." + name, of: thing) }
            return invokeIfRelevant(field.accessor(getter), on: .thing(thing), [])
        }
        let value = initialValue(of: field, in: thing)
        if thing[name] == nil { memory.write(cell(for: field, value, at: nil), in: thing) }
        return value
    }

    /// A member that the app does not declare. It is the same each time, so that what is put into it stays.
    func part(_ name: String, of thing: Thing) -> Datum {
        if let known = thing[name] { return known }
        var inherited = thing.marks.intersection(
            name == "values" ? [.foreign, .mayEnd, .endless] : [.foreign, .mayEnd])
        if name.hasPrefix("$") { inherited.insert(.endless) }
        let isShared = Self.isBackReference(name)
        let part = make(.opaque, marks: inherited.union(isShared ? [.mayBeAbsent, .foreign] : .mayBeAbsent))
        if name == "rx" { memory.set(Pipelines.rxCell, of: part, to: .thing(thing), .weak) }
        if let sender = thing[Pipelines.rxCell] {
            memory.set(Pipelines.nameCell, of: part, to: .text(name), .weak)
            memory.set(Pipelines.senderCell, of: part, to: sender, .weak)
        }
        memory.set(name, of: thing, to: .thing(part), isShared ? .weak : .strong)
        return .thing(part)
    }

    func write(_ value: Datum, to name: String, of owner: Datum) {
        switch owner {
        case .nothing: break
        case .thing(let thing): write(value, to: name, of: thing)
        case .type(let type):
            guard let field = index.members(named: name, of: type).field else { return memory.escape(value) }
            writeStatic(value, to: field)
        default: if !Self.isBackReference(name) { memory.escape(value) }
        }
    }

    func write(_ given: Datum, to name: String, of thing: Thing) {
        prepare(thing)
        guard let field = index.members(named: name, of: thing.type).field,
            field.isOwnStorage || field.declaration.getter != nil,
            !field.declaration.setters.contains(where: { $0.name == "set" && $0 === stack.last?.method.declaration })
        else { return writeUndeclared(given, to: name, of: thing) }
        let property = field.declaration
        if property.modifiers.contains(.static) { return writeStatic(given, to: field) }
        let value = coerce(given, to: property.type, from: field)
        let running = stack.last.flatMap { $0.receiver === thing ? $0.method.declaration : nil }
        let isObserved =
            running.map { running in running.name != "init" && !property.setters.contains { $0 === running } } ?? true
        func notify(_ role: String, _ value: Datum) {
            for setter in property.setters where setter.name == role && (isObserved || role == "set") {
                _ = invoke(field.accessor(setter), on: .thing(thing), [Passed(value: value)])
            }
        }
        guard property.getter == nil else { return notify("set", value) }
        let old = thing[name] ?? (thing.isMade && property.initializer == nil ? .nothing : .unknown)
        notify("willSet", value)
        let before = old.things
        let after = before.isEmpty ? [] : value.things
        if value.isNothing || after.count < before.count { noteRemoval(from: name, of: thing) }
        let dropped = after.starts(with: before) ? [] : before.filter { !after.contains($0) }
        if dropped.contains(where: \.isOurs) { happenings.droppedReference = true }
        memory.write(cell(for: field, value, at: place), in: thing)
        if !dropped.isEmpty { Pipelines(runner: self).cancel(dropped) }
        notify("didSet", old)
        // Its own code, which would call the closure, does not run.
        if thing.isStandIn { UnseenCode(runner: self).expect(value, named: name) }
        if property.wrappers.isEmpty { return }
        if let stream = thing["$" + name]?.thing { Pipelines(runner: self).emit(value, from: stream) }
    }

    func readStatic(_ field: Field, of type: NamedType?) -> Datum {
        if let getter = field.declaration.getter {
            return invokeIfRelevant(field.accessor(getter), on: type.map(Datum.type), [])
        }
        if let known = globals[field.staticName] { return known }
        let property = field.declaration
        var value = Datum.unknown
        if property.modifiers.contains(.constant), let initializer = property.initializer, !initializer.isCall {
            value = evaluate(initializer, of: field, on: type.map(Datum.type))
        } else if let reference = property.type ?? index.evidentTypeName(of: field).map({ TypeReference(name: $0) }) {
            // What is shared has a past, so it is not made afresh.
            value = standIn(for: reference, from: field, marks: .foreign)
        }
        writeStatic(value, to: field)
        return value
    }

    func writeStatic(_ value: Datum, to field: Field) {
        let strength: Reference.Strength = field.declaration.modifiers.contains(.weak) ? .weak : .strong
        if value.isNothing { noteRemoval(from: field.staticName, of: globals) }
        memory.write(
            Thing.Cell(name: field.staticName, value: value, strength: strength, place: place, field: field),
            in: globals)
    }

    private func read(_ name: String, ofType type: NamedType) -> Datum {
        let members = index.members(named: name, of: type)
        if members.enumCase != nil { return .tag(.init(name: name, type: type)) }
        if let field = members.field { return readStatic(field, of: type) }
        if index.namesType(name) {
            return .type(
                index.unaliased(
                    index.nested(name, in: type) ?? index.topLevel(name, inModule: type.name, near: stack.last?.file)
                        ?? index.external(name)
                ))
        }
        guard type.isExternal else { return .unknown }
        let key = "\(type.name).\(name)"
        if let known = globals[key] { return known }
        // Such as `NotificationCenter.default`. Any other is taken for a constant.
        guard ["shared", "default", "instance", "sharedInstance", "main"].contains(name) else {
            return .tag(.init(name: name))
        }
        let shared = Datum.thing(make(.opaque, type, marks: .foreign))
        memory.set(key, of: globals, to: shared, .strong)
        return shared
    }

    private func writeUndeclared(_ value: Datum, to name: String, of thing: Thing) {
        // `_model = StateObject(wrappedValue: model)`
        if name.hasPrefix("_"), index.members(named: String(name.dropFirst()), of: thing.type).field != nil {
            return write(value.thing?["wrappedValue"] ?? .unknown, to: String(name.dropFirst()), of: thing)
        }
        if screens.set(name, of: thing, to: value) { return }
        if name == "value" { Pipelines(runner: self).emit(value, from: thing) }
        let isKept = value.function != nil || value.thing.map { $0.isOpaque || $0.type.isExternal } ?? true
        let strength: Reference.Strength = Self.isBackReference(name) ? .weak : isKept ? .strong : .unknown
        memory.set(name, of: thing, to: value, strength, at: place)
        if value.function != nil { UnseenCode(runner: self).expect(value, named: name) }
        if let action = value.selector { UnseenCode(runner: self).expect(action, on: thing["target"]?.thing) }
    }

    private func cell(for field: Field, _ value: Datum, at place: CodeLine?) -> Thing.Cell {
        let property = field.declaration
        let isSure =
            (field.owner?.keyword != .protocol || value.function != nil)
            && property.wrappers.allSatisfy { Self.plainWrappers.contains($0.lastName ?? "") }
        // An outlet is weak because its view already holds it.
        let isWeak = property.modifiers.contains(.weak) && property.wrapper("IBOutlet") == nil
        return Thing.Cell(
            name: property.name, value: value, strength: isWeak ? .weak : isSure ? .strong : .unknown, place: place,
            field: field)
    }

    private func initialValue(of field: Field, in thing: Thing) -> Datum {
        let property = field.declaration
        let hasPast = !thing.isMade || thing.marks.contains(.unwired)
        let mayHaveChanged = hasPast && property.modifiers.isDisjoint(with: [.constant, .lazy])
        if let initializer = property.initializer,
            thing.isMade || !thing.marks.contains(.foreign) || property.type == nil
                || property.type?.isCollection == true
        {
            let before = memory.serial
            let value = evaluate(initializer, of: field, on: .thing(thing))
            for made in value.things where made.serial > before {
                memory.mark(made, thing.marks.intersection(.foreign).union(.fixture))
                // It is made when it is first read, which another coordinator may do.
                if isCoordinator(thing) { memory.set(ScreenTree.Cell.owner, of: made, to: .thing(thing), .weak) }
            }
            guard mayHaveChanged, value.thing == nil else { return value }
            if var items = value.items {
                items.others = [.unknown]
                return .list(items)
            }
        } else if !hasPast, property.type?.isOptional == true, property.wrappers.allSatisfy(\.isStateWrapper) {
            return .nothing
        }
        guard let type = property.type else { return .unknown }
        let isOutward = property.modifiers.contains(.weak) && property.wrapper("IBOutlet") == nil
        let marks = thing.marks.intersection(.foreign).union(isOutward ? [.outward, .foreign] : [])
        return standIn(for: type, from: field, marks: marks)
    }

    private func evaluate(_ initializer: Expression, of field: Field, on receiver: Datum?) -> Datum {
        let property = field.declaration
        guard
            !stack.contains(where: {
                $0.file === field.file && $0.method.declaration.line == property.line && $0.method.isGetter
            })
        else { return .unknown }
        let known =
            initializers[ObjectIdentifier(property)]
            ?? Function(
                name: property.name, line: property.line, modifiers: .getter, result: property.type,
                code: .statements([initializer]))
        initializers.insert(known, for: ObjectIdentifier(property))
        // Only a lazy property's initial value can mean the instance by `self`.
        let isOwn = property.modifiers.contains(.lazy) || receiver?.thing == nil
        return invoke(field.accessor(known), on: isOwn ? receiver : receiver?.thing.map { .type($0.type) }, [])
    }

    /// By Cocoa's convention, these do not keep what they point at.
    private static func isBackReference(_ name: String) -> Bool {
        name.hasSuffix(in: [
            "elegate", "ataSource", "arget", "rootViewController", "superview", "window", "ContextProvider",
        ])
    }
}

extension Function {
    /// As `tableView(_:didSelectRowAt:)` is. Its bare name means the inherited property.
    fileprivate var isNamedForItsSender: Bool {
        parameters.count > 1 && parameters.first?.type?.name.lowercased().hasSuffix(name.lowercased()) == true
    }
}

extension Field {
    /// An override that only observes leaves the value with the superclass.
    fileprivate var isOwnStorage: Bool { declaration.getter == nil && !declaration.modifiers.contains(.override) }

    fileprivate var staticName: String { "\(owner?.name ?? "").\(declaration.name)" }
}

extension Expression {
    fileprivate var isStateWrapper: Bool { ["Published", "State", "ObservationIgnored", "objc"].contains(lastName) }
}
