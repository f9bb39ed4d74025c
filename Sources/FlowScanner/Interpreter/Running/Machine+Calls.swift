/// What a call knows of the code around it.
struct CallSite {
    var expected: Expectation?
    /// Where the receiver is kept, for a method that changes it.
    var location: Location?
}

/// Works out which code a call reaches.
extension Machine {
    func evaluateCall(
        _ callee: Expression, _ written: [Argument], line: Int, in scope: Scope, expecting expected: Expectation?
    ) -> Value {
        let frame = scope.frame
        func arguments(for callee: (() -> [Method])? = nil) -> [Actual]? {
            let arguments = actuals(written, in: scope, for: callee)
            move(to: line, in: frame)
            return hasLeft ? nil : arguments
        }
        switch callee {
        case .member(nil, let name):
            guard let payload = arguments() else { return [] }
            if name == "some", let wrapped = payload.first { return wrapped.value }
            return taggedCase(name, of: nil, payload)
        case .member(.name("super"), let name): return arguments().map { sendToSuper(name, $0, in: frame) } ?? []
        case .member(.name("self"), "init") where frame.hasVariableSelf:
            guard let given = arguments(), let type = frame.receiver.flatMap(type(of:)) else { return [] }
            write(Update(construct(type, given)), to: .name("self", scope))
            return []
        case .member(let base?, let name):
            let location = location(of: base, in: scope, expecting: expected)
            let receivers = name == "append" || name == "insert" ? peek(location) : read(location)
            if receivers == [.nothing], case .marked(.chained, _) = base { return receivers }
            guard !hasLeft, let given = arguments(for: { self.methods(named: name, of: receivers) }) else { return [] }
            return mapOptional(name, receivers, written: base, at: location, given)
                ?? send(name, to: receivers, given, at: CallSite(expected: expected, location: location))
        case .name(let name) where name != "self":
            return arguments { self.functions(named: name, in: frame) }.map {
                call(named: name, $0, in: scope, expecting: expected)
            } ?? []
        case .type(let reference): return arguments().map { construct(reference, $0, in: frame) } ?? []
        default:
            let function = evaluate(callee, in: scope)
            return arguments().map { call(function, $0) } ?? []
        }
    }

    /// Calls a method on each possible receiver.
    func send(_ name: String, to receivers: Value, _ arguments: [Actual], at site: CallSite = CallSite()) -> Value {
        // A property that holds a reference to itself calls on without evaluating anything.
        guard descend() else { return [.unknown] }
        defer { calls.nesting -= 1 }
        if let location = site.location, let result = change(receivers, at: location, by: name, arguments) {
            return result
        }
        guard receivers != [.nothing] else { return sendToData(name, .nothing, arguments, at: site) ?? receivers }
        if receivers.holdsList, let result = sendToCollection(name, receivers, arguments, at: site) { return result }
        var rest: Value = []
        var isAnswered = false
        observer.willSend(name, to: receivers, arguments)
        var result = eachOf(receivers.known, isSure: receivers.count == 1) { receiver in
            let answer = sendToAppCode(name, to: receiver, arguments, at: site)
            if answer == nil { rest.append(receiver) } else { isAnswered = true }
            return answer ?? []
        }
        if receivers.contains(.unknown) { calls.flow.hasUnseenCall = true }
        // An unknown receiver beside a known one is taken to do as that does.
        if !isAnswered || rest.contains(where: { $0.object?.type.name.isEmpty == false || $0.isData }) {
            let answer = sendOutside(Invocation(name: name, receivers: rest, arguments: arguments))
            if let data = rest.first(where: \.isData) {
                if let location = site.location, data.list != nil { loosen(location) }
                let isAllKnown =
                    arguments.allSatisfy { $0.value.allSatisfy(\.isKnown) } && data.plain?.isPartial != true
                result.formUnion(
                    answer == [.unknown] && isAllKnown ? lacking("\(Self.typeName(of: data)).\(name)()") : answer)
            } else {
                result.formUnion(answer == [.unknown] ? (receivers + arguments.values).spoiled : answer)
            }
        }
        return completing(result, for: receivers, mayDiffer: receivers.contains { $0.object?.isValue == true })
    }

    /// Calls a closure, a method reference or a type.
    func call(_ value: Value, _ arguments: [Actual], named name: String? = nil) -> Value {
        let known = value.known
        let hasRealCode = known.contains(where: \.isFunction)
        if value.contains(.unknown) { handOver([], arguments) }
        guard !known.isEmpty else {
            if value != [.nothing] { runClosures(in: arguments, with: []) }
            return value
        }
        let result = eachOf(known, isSure: value.count == 1) { atom in
            switch atom {
            case .function(let callable): return call(callable, arguments, named: name)
            case .type(let type): return construct(type, arguments)
            case .tagged(let tagged):
                if let type = tagged.type, !type.isExternal,
                    let declared = index.members(named: tagged.name, of: type).enumCase,
                    declared.declaration.parameters.isEmpty || tagged.position != nil
                {
                    return send("callAsFunction", to: [atom], arguments)
                }
                return taggedCase(tagged.name, of: tagged.type, arguments)
            case .keyPath(_, let path):
                return path.split(separator: ".").reduce(arguments.first?.value ?? []) { read(String($1), of: $0) }
            case .object(let instance) where !hasRealCode:
                guard let result = instance.result else { return send("callAsFunction", to: [atom], arguments) }
                handOver([], arguments)
                runClosures(in: arguments, with: [])
                return assume(result.type, in: result.frame, isFresh: true)
            case .list(let list): return call(list.contents, arguments, named: name)
            default: return []
            }
        }
        return completing(result, for: value)
    }

    /// Runs at once the closures that unknown code was given, as it would sooner or later.
    @discardableResult
    func runClosures(in arguments: [Actual], with value: Value) -> Value {
        guard arguments.containsAtom(where: \.isFunction) else { return [] }
        return arguments.values.functions.reduce(into: []) { result, closure in
            result.formUnion(atAnyTime { call(closure, value.isEmpty ? [] : [Actual(value: value)]) })
        }
    }

    func move(to line: Int, in frame: Frame) { context.position = frame.file.position(line) }

    /// A call that leaves the scanned source.
    func sendOutside(_ invocation: Invocation, declaredAs requirement: Method? = nil) -> Value {
        let wasTrying = calls.flow.isTrying
        calls.flow.isTrying = false
        let result = outside.respond(to: invocation)
        calls.flow.isTrying = wasTrying
        handOver(invocation.receivers, invocation.arguments)
        guard let requirement else { return result }
        return coerce(
            result.nonEmpty ?? [.unknown], to: requirement.declaration.result, in: Frame(of: requirement), isFresh: true
        )
    }

    /// Adds what the receivers that are `nil` or unknown give.
    func completing(_ result: Value, for receivers: Value, mayDiffer: Bool = false) -> Value {
        guard receivers.count > 1, !result.isEmpty, !receivers.allSatisfy(\.isKnown) else { return result }
        var all = result
        if let unknown = receivers.first(where: { $0 == .unknown }),
            mayDiffer || receivers.contains(where: { $0.isData || $0.tagged?.name.isEmpty == true })
                || result.contains(where: \.isMeasure)
                || result.count == 1 && result[0].plain?.typeNames.first == "Bool" && !receivers.tags.isEmpty
        {
            all.add(unknown)
        }
        if receivers.contains(.nothing) { all.add(.nothing) }
        return all
    }

    private func call(named name: String, _ arguments: [Actual], in scope: Scope, expecting expected: Expectation?)
        -> Value
    {
        let frame = scope.frame
        // A variable hides no method that is called with labels.
        if scope.find(name) != nil, case let local = lookUp(name, in: scope),
            !local.allSatisfy(\.isData) || holder(ofMember: name, in: frame) == nil
        {
            return call(local, arguments)
        }
        if name == "type", let operand = arguments.first, operand.label == "of" {
            return operand.value.map { (type(of: $0) ?? standardType(of: $0)).map(Atom.type) ?? .unknown }
        }
        if index.namesType(name), !index.references.declaresFunction(name) {
            return call(lookUp(name, in: scope), arguments)
        }
        func sendToSelf() -> Value {
            let own = Location.name("self", scope)
            return send(
                name, to: frame.receiver == nil ? [] : read(own), arguments,
                at: CallSite(expected: expected, location: own))
        }
        if let holder = holder(ofMember: name, in: frame) {
            return holder == frame.receiver
                ? sendToSelf() : send(name, to: [holder], arguments, at: CallSite(expected: expected))
        }
        let globals = index.globals(named: name, near: frame.file)
        if let method = choose(from: globals.methods, on: nil, arguments, expecting: expected).first {
            return invokeIfWanted(method, on: nil, arguments, at: CallSite(expected: expected))
        }
        if index.namesType(name) || globals.field != nil { return call(lookUp(name, in: scope), arguments) }
        if let result = callStandardFunction(name, arguments) { return result }
        guard let own = frame.receiver?.object, own.isCreated, index.possibleAncestors(of: own.type).isEmpty,
            policy.mayEnter(own, with: [], for: nil), !arguments.containsAtom(where: { $0.object === own })
        else { return sendToSelf() }
        // With nothing to inherit it from, it is a global function, which cannot write to `self`.
        let lastUnseen = own.lastUnseen
        defer { own.lastUnseen = lastUnseen }
        return sendToSelf()
    }

    /// `nil` where neither the app nor the standard library has code for it.
    private func sendToAppCode(_ name: String, to receiver: Atom, _ arguments: [Actual], at site: CallSite) -> Value? {
        if receiver.isData { return receiver.list == nil ? sendToData(name, receiver, arguments, at: site) : nil }
        if let answer = sendToStandardType(name, receiver, arguments) { return answer }
        guard let type = type(of: receiver) else {
            return receiver.tagged?.payload.first { $0.label == name && receiver.tagged?.name == "" }.map {
                call($0.value, arguments)
            }
        }
        if receiver.isType {
            if name == "init" { return construct(type, arguments) }
            if index.namesType(name), type.isExternal || index.members(named: name, of: type).methods.isEmpty {
                return call(read(name, of: receiver), arguments)
            }
            if let built = callBuilder(name, of: type, arguments) { return built }
        }
        switch outside.intercept(name, sentTo: receiver, arguments) {
        case .answered(let answer):
            calls.flow.hasUnseenCall = true
            return answer
        case .outside: return nil
        case nil: break
        }
        if let instance = receiver.object {
            guard type !== index.unknownType else { return nil }
            guard policy.mayEnter(instance, with: arguments, for: name) else { return nil }
            if name != "init" { initialize(instance) }
        } else if !policy.mayEnter(type, with: arguments, for: name) {
            return type.keyword == .enum && receiver.isType ? taggedCase(name, of: type, arguments) : nil
        }
        let members = index.members(named: name, of: type)
        if let declared = members.enumCase, receiver.isType {
            return taggedCase(name, of: type, withDefaults(arguments, of: declared))
        }
        // An initializer that the app adds to a library's type ends in one of the library's, maybe with the same labels.
        let candidates =
            name == "init" && type.isExternal ? members.methods.filter { !isRunning($0.declaration) } : members.methods
        let methods = witnesses(
            among: choose(from: candidates, on: receiver, arguments, expecting: site.expected), calledAt: site)
        if let first = methods.first {
            guard methods.contains(where: \.declaration.hasBody) else {
                return sendOutside(
                    Invocation(name: name, receivers: [receiver], arguments: arguments), declaredAs: first)
            }
            guard methods.count > 1 else { return invokeIfWanted(first, on: receiver, arguments, at: site) }
            return either(
                methods.map { method in perhaps { invokeIfWanted(method, on: receiver, arguments, at: site) } })
        }
        if name == "init", let instance = receiver.object {
            initializeWithoutCode(instance, arguments)
            return []
        }
        guard members.field != nil else { return nil }
        let stored = read(name, of: receiver)
        if stored.functions.isEmpty { observer.didCall(unset: name, of: receiver, arguments) }
        return call(stored, arguments, named: name)
    }

    private func taggedCase(_ name: String, of type: NamedType?, _ payload: [Actual]) -> Value {
        [
            .tagged(
                Tagged(name: name, type: type, payload: payload, hostPart: context.hostPart, position: context.position)
            )
        ]
    }

    func sendToSuper(_ name: String, _ arguments: [Actual], in frame: Frame) -> Value {
        guard let receiver = frame.receiver, let owner = frame.owner else { return [.unknown] }
        let inherited = index.members(named: name, of: owner).methods.filter {
            $0.owner !== owner && $0.declaration.hasBody
        }
        if let method = select(from: inherited, for: arguments).first {
            return invoke(method, on: receiver, arguments)
        }
        guard name == "init", let instance = receiver.object else {
            return sendOutside(Invocation(name: name, receivers: [receiver], arguments: arguments))
        }
        outside.initialize(instance, arguments)
        return []
    }

    /// Reads what is only added to, which no loop has to run again for.
    private func peek(_ location: Location) -> Value {
        let wasPeeking = isPeeking
        isPeeking = true
        defer { isPeeking = wasPeeking }
        return read(location)
    }

    private func methods(named name: String, of receivers: Value) -> [Method] {
        receivers.firstResult(type(of:)).map { index.members(named: name, of: $0).methods } ?? []
    }

    private func functions(named name: String, in frame: Frame) -> [Method] {
        if index.namesType(name) { return index.members(named: "init", of: resolve(name, in: frame)).methods }
        return holder(ofMember: name, in: frame).map { methods(named: name, of: [$0]) }
            ?? index.globals(named: name, near: frame.file).methods
    }
}
