/// Finding and running what a call means.
extension Runner {
    func call(_ callee: Expression, _ written: [Argument], at line: Int, in frame: Activation) -> Datum {
        func arguments() -> [Passed] {
            frame.line = line
            defer { frame.line = line }
            return pass(written, in: frame)
        }
        switch callee {
        case .member(nil, let name): return .tag(.init(name: name, payload: arguments()))
        case .type(let written) where written.isCollection:
            return .list(collection(written.layers[0].kind, from: arguments()))
        case .member(.name("super"), let name):
            guard let receiver = selfValue(in: frame) else { return .unknown }
            return send(name, to: receiver, arguments(), above: frame.method.owner)
        case .member(let base?, let name):
            let receiver = evaluate(base, in: frame)
            if receiver.isNothing { return .nothing }
            return send(name, to: receiver, arguments(), writtenAs: base, in: frame)
        case .name(let name) where frame.stored(name) == nil || isHiddenMethod(name, written, in: frame):
            if case .function = frame[name] { break }
            let arguments = arguments()
            let globals = index.globals(named: name, near: frame.file)
            if let owner = ownerOfMember(name, in: frame), select(from: globals.methods, for: arguments).isEmpty {
                return send(name, to: owner, arguments, writtenAs: .name("self"), in: frame)
            }
            if let function = select(from: globals.methods, for: arguments).first {
                return invokeIfRelevant(function, on: nil, arguments)
            }
            if index.namesType(name) { return construct(resolve(name, in: frame), arguments) }
            if let field = globals.field { return call(readStatic(field, of: nil), arguments) }
            if let result = UnseenCode(runner: self).callGlobal(name, arguments) { return result }
            return send(name, to: selfValue(in: frame) ?? .unknown, arguments, writtenAs: .name("self"), in: frame)
        default: break
        }
        let function = evaluate(callee, in: frame)
        return function.isNothing ? .nothing : call(function, arguments())
    }

    func call(_ function: Datum, _ arguments: [Passed]) -> Datum {
        switch function {
        case .nothing: return .nothing
        case .type(let type): return construct(type, arguments)
        case .keyPath(let path):
            return path.split(separator: ".").reduce(arguments.firstValue) { read(String($1), of: $0) }
        case .tag(var tag) where tag.payload.isEmpty:
            tag.payload = arguments
            return .tag(tag)
        case .thing(let thing):
            switch thing.kind {
            case .closure(let method): return invoke(method, on: nil, arguments, closure: thing)
            case .method(let name):
                guard let receiver = thing["self"]?.thing else { return .unknown }
                let all = index.members(named: name, of: receiver.type).methods.filter(\.declaration.hasBody)
                guard let method = all.first(where: { $0.declaration.parameters.count == arguments.count }) ?? all.first
                else { return .unknown }
                let labelled = method.declaration.parameters.enumerated().map { position, parameter in
                    Passed(label: parameter.label, value: arguments.dropFirst(position).first?.value ?? .unknown)
                }
                return invoke(method, on: .thing(receiver), labelled)
            default:
                happenings.calledUnknownClosure = happenings.calledUnknownClosure || thing.isOpaque
                return send("callAsFunction", to: function, arguments)
            }
        default:
            happenings.calledUnknownClosure = true
            return UnseenCode(runner: self).call("callAsFunction", on: function, arguments)
        }
    }

    /// Calls a method, or a closure in a property.
    @discardableResult
    func send(_ name: String, to receiver: Datum, _ arguments: [Passed], above heir: NamedType? = nil) -> Datum {
        if name == "init" {
            if case .type(let type) = receiver { return construct(type, arguments) }
            if let thing = receiver.thing { initialize(thing, arguments, above: heir) }
            return receiver
        }
        if let thing = receiver.thing { prepare(thing) }
        if let type = type(of: receiver) {
            let members = index.members(named: name, of: type)
            let isStatic = if case .type = receiver { true } else { false }
            let all = heir == nil ? members.methods : methods(named: name, of: type, above: heir)
            if let method = select(from: all, for: arguments, isStatic: isStatic).first {
                return invokeIfRelevant(method, on: receiver, arguments)
            }
            if members.enumCase != nil {
                return coerce(.tag(.init(name: name, payload: arguments)), toEnum: type)
            }
            if heir == nil, members.field != nil, arguments.allSatisfy({ $0.label == nil }) {
                return call(read(name, of: receiver), arguments)
            }
            if isStatic, index.namesType(name) { return call(read(name, of: receiver), arguments) }
        }
        if let answer = receiver.plain.flatMap({ plain in arguments.plain.flatMap { plain.call(name, $0) } }) {
            return Datum(answer)
        }
        if case .tuple = receiver { return call(read(name, of: receiver), arguments) }
        return UnseenCode(runner: self).call(name, on: receiver, arguments)
    }

    /// Leaves out code that can neither show anything nor get hold of anything that the rehearsal made.
    func invokeIfRelevant(_ method: Method, on receiver: Datum?, _ arguments: [Passed]) -> Datum {
        let function = method.declaration
        if function.givesStyle && takesShortcuts { return .unknown }
        let thing = receiver?.thing
        let isRelevant =
            thing.map { $0.isMade || $0.marks.contains(.holdsOurs) || cast.isModel($0.type) } == true || !takesShortcuts
            || arguments.containsThing { $0.isOurs && !$0.isFunction } || receiver?.items != nil
            || receiver?.tag != nil && method.isGetter || receiver.map(isScreenType) == true
            || arguments.contains { isScreenType($0.value) }
            || !index.reach(ofMember: function.name, in: method.owner).isEmpty || cast.coordinatorUses.contains(method)
            || arguments.containsThing(where: \.isOurs)
                && (method.owner.map(keepsClosures) == true || arguments.containsThing(where: \.isAppObject))
        if function.hasBody && isRelevant
            && !(thing?.marks.contains(.outward) == true && function.result == nil && thing?.type.keyword == .type)
        {
            return invoke(method, on: receiver, arguments)
        }
        UnseenCode(runner: self).hand(arguments, to: receiver, calling: function.name)
        return standIn(for: function.result, from: method, marks: [.foreign, .mayEnd])
    }

    func invoke(_ method: Method, on receiver: Datum?, _ arguments: [Passed], closure: Thing? = nil) -> Datum {
        let function = method.declaration
        guard stack.count < Self.deepestCall, stack.count(where: { $0.method.declaration === function }) < 3 else {
            happenings.isCut = happenings.isCut || stack.count >= Self.deepestCall
            // With the same objects and no data to count on, a further call would only do the same again.
            let isNewReceiver = receiver?.thing.map { own in
                own.isMade && !stack.contains { $0.method.declaration === function && $0.receiver === own }
            }
            if isNewReceiver == true || arguments.contains(where: { $0.value.plain != nil }) {
                happenings.isShortened = true
            }
            UnseenCode(runner: self).hand(arguments, to: nil, calling: function.name)
            return .unknown
        }
        let own = receiver ?? closure?["self"]?.thing?.cells.first?.value
        let frame = Activation(method, selfType: own.flatMap(type(of:)) ?? method.owner)
        (frame.receiver, frame.closure) = (own?.thing, closure)
        if let closure {
            frame.locals.reserveCapacity(closure.cells.count + 4)
            for cell in closure.cells {
                if let variable = cell.value.thing {
                    frame.locals.append(Activation.Local(cell.name, .variable(variable)))
                }
            }
            if !function.name.isEmpty { frame.locals.append(Activation.Local(function.name, .function(function))) }
        } else if let receiver, !function.modifiers.contains(.static) {
            frame.locals.reserveCapacity(function.parameters.count + 4)
            declare("self", receiver, in: frame)
        }
        if let thing = frame.receiver, isCoordinator(thing) {
            happenings.calls.append(Happenings.Call(method: method, receiver: thing, caller: actor))
        }
        if closure == nil { entered.insert(ObjectIdentifier(function)) }
        let caller = stack.last
        let firstParameter = frame.locals.count
        if function.name.isEmpty { bindClosure(arguments, in: frame) } else { bind(arguments, in: frame) }
        stack.append(frame)
        var result = run(function.body, in: frame)
        if case .returned(let value) = frame.exit { result = value }
        // `Self` is the receiver's type, also in a base class or an extension.
        let owner = function.result?.name == "Self" ? frame.selfType : method.owner
        result = coerce(result, to: function.result, from: Member(declaration: (), file: method.file, owner: owner))
        stack.removeLast()
        if let caller, !function.name.isEmpty { handBack(arguments, of: frame, from: firstParameter, to: caller) }
        if receiver?.items != nil { changedSelf = frame.stored("self") }
        return result
    }

    func methods(named name: String, of type: NamedType, above heir: NamedType?) -> [Method] {
        let all = index.members(named: name, of: type).methods
        guard let heir else { return all }
        let ancestors = index.lineage(of: heir).dropFirst()
        return all.filter { $0.owner.map(ancestors.contains) == true && $0.owner?.keyword != .protocol }
    }

    /// A call on a collection may change it, and so must know where it is kept.
    func send(
        _ name: String, to receiver: Datum, _ arguments: [Passed], writtenAs base: Expression, in frame: Activation
    )
        -> Datum
    {
        guard let items = receiver.items else {
            if name == "store", let bag = arguments.first, var items = bag.value.items, let target = bag.written {
                items.elements.append(receiver)
                store(.list(items), in: target, isRemoval: false, in: frame)
                return .unknown
            }
            if name == "toggle" || receiver.plain != nil && SymbolIndex.mutatingNames.contains(name) {
                let changed = arguments.plain.flatMap { receiver.plain?.changed(by: name, $0) }
                assign(changed.map { Datum($0.value) } ?? .unknown, to: base, in: frame)
            }
            return send(name, to: receiver, arguments)
        }
        let (result, changed) = call(name, on: items, arguments)
        if let changed {
            let isRemoval = name.hasPrefix("remove") || name.hasPrefix("pop")
            store(.list(changed), in: base, isRemoval: isRemoval, in: frame)
        }
        return result
    }

    func type(of value: Datum) -> NamedType? {
        switch value {
        case .thing(let thing): thing.isFunction ? nil : thing.type
        case .type(let type): type
        case .tag(let tag): tag.type
        default: nil
        }
    }

    private func coerce(_ value: Datum, toEnum type: NamedType) -> Datum {
        guard let file = type.file else { return value }
        return coerce(value, to: TypeReference(name: "Self"), from: Member(declaration: (), file: file, owner: type))
    }

    /// A local variable hides no method that is called with labels.
    private func isHiddenMethod(_ name: String, _ arguments: [Argument], in frame: Activation) -> Bool {
        arguments.contains { $0.label != nil } && frame.stored(name)?.function == nil
    }

    private func isScreenType(_ value: Datum) -> Bool {
        if case .type(let type) = value { index.role(of: type) != .other } else { false }
    }

    private func keepsClosures(_ type: NamedType) -> Bool {
        index.fields(declaredIn: type).contains { field in
            field.declaration.getter == nil
                && field.declaration.type.map {
                    $0.form == .function || resolve($0.name, from: field).keyword == .alias
                } == true
        }
    }
}
