/// Works out which code a call reaches.
extension Machine {
    func evaluateCall(_ callee: Expression, _ written: [Argument], line: Int, in scope: Scope) -> Value {
        let frame = scope.frame
        let base: Value? = if case .member(let base?, _) = callee { evaluate(base, in: scope) } else { nil }
        let arguments = actuals(written, in: scope)
        move(to: line, in: frame)
        switch callee {
        case .member(nil, let name):
            return name == "some"
                ? arguments.values
                : [
                    .tagged(
                        Tagged(
                            name: name, payload: arguments, stamp: context.circumstances.stamp, position: context.site))
                ]
        case .member(.name("super"), let name): return sendToSuper(name, arguments, in: frame)
        case .member(let target?, let name):
            if let manner = StandardLibrary.manner(of: name, arguments),
                isCollection(target, base ?? [], for: name, in: scope)
            {
                let added =
                    name == "toggle" ? [.boolean(true)] : manner == .add ? arguments.first?.value ?? [] : []
                assign(added, manner: manner, to: target, in: scope)
                return manner == .add ? [] : base ?? []
            }
            return send(name, to: base ?? [], arguments)
        case .name(let name): return call(named: name, arguments, in: scope)
        case .type(let reference):
            return construct(
                resolve(reference.name, in: frame), arguments,
                typeArguments: reference.arguments.map { resolve($0.name, in: frame) })
        case .oneOf: return []
        default: return call(evaluate(callee, in: scope), arguments)
        }
    }

    /// Calls a method on each possible receiver.
    func send(_ name: String, to receivers: Value, _ arguments: [Actual]) -> Value {
        guard receivers != [.nothing] else { return receivers }
        // A property that holds a reference to itself calls on without evaluating anything.
        guard descend() else { return [.unknown] }
        defer { calls.nesting -= 1 }
        var result = Union()
        var rest: Value = []
        var isAnswered = false
        observer.willSend(name, to: receivers, arguments)
        for receiver in receivers.known {
            if let answer = sendToAppCode(name, to: receiver, arguments) {
                result.add(answer)
                isAnswered = true
            } else {
                rest.append(receiver)
            }
        }
        // An unknown receiver beside a known one adds nothing.
        guard !isAnswered || rest.contains(where: { $0.object?.type.name.isEmpty == false }) else {
            return result.value
        }
        result.add(sendOutside(Invocation(name: name, receivers: rest, arguments: arguments)))
        return result.value
    }

    /// Calls a closure, a method reference or a type.
    func call(_ value: Value, _ arguments: [Actual], named name: String? = nil) -> Value {
        let known = value.known
        let hasRealCode = !known.functions.isEmpty
        if known.isEmpty && value != [.nothing] { runClosures(in: arguments, with: []) }
        return known.gathering { atom in
            switch atom {
            case .function(let callable): return call(callable, arguments, named: name)
            case .type(let type): return construct(type, arguments)
            case .tagged(let tagged):
                return [
                    .tagged(
                        Tagged(
                            name: tagged.name, type: tagged.type, payload: arguments, stamp: context.circumstances.stamp
                        ))
                ]
            case .keyPath(_, let path):
                return path.split(separator: ".").reduce(arguments.values) { read(String($1), of: $0) }
            case .object(let instance) where !hasRealCode:
                guard let result = instance.result else {
                    return send("callAsFunction", to: [atom], arguments)
                }
                runClosures(in: arguments, with: [])
                return assume(result.type, in: result.frame, isFresh: true)
            default: return []
            }
        }
    }

    /// Runs at once the closures that unknown code was given, as it would sooner or later.
    @discardableResult
    func runClosures(in arguments: [Actual], with value: Value) -> Value {
        guard arguments.containsAtom(where: \.isFunction) else { return [] }
        return arguments.values.functions.reduce(into: []) {
            $0.formUnion(call($1, value.isEmpty ? [] : [Actual(value: value)]))
        }
    }

    func move(to line: Int, in frame: Frame) {
        context.position = frame.file.position(line)
        if frame.owner === focus.type { context.ownLine = context.position }
    }

    private func call(named name: String, _ arguments: [Actual], in scope: Scope) -> Value {
        let frame = scope.frame
        if let local = scope[name] { return call(local, arguments) }
        if name == "type", let operand = arguments["of"] { return operand.compactMap(type(of:)).map(Atom.type) }
        if index.namesType(name), !index.references.declaresFunction(name) {
            return call(lookUp(name, in: scope), arguments)
        }
        if let holder = holder(ofMember: name, in: frame) { return send(name, to: [holder], arguments) }
        if let method = select(from: index.globals(named: name, near: frame.file).methods, for: arguments).first {
            return invokeIfWanted(method, on: nil, arguments)
        }
        if index.namesType(name) { return call(lookUp(name, in: scope), arguments) }
        return send(name, to: frame.receiver.map { [$0] } ?? [], arguments)
    }

    /// `nil` where the app has no code for it.
    private func sendToAppCode(_ name: String, to receiver: Atom, _ arguments: [Actual]) -> Value? {
        guard let type = type(of: receiver) else { return nil }
        if case .type = receiver {
            if name == "init" { return construct(type, arguments) }
            if index.namesType(name), type.isExternal || index.members(named: name, of: type).methods.isEmpty {
                return call(read(name, of: receiver), arguments)
            }
        }
        switch outside.intercept(name, sentTo: receiver, arguments) {
        case .answered(let answer): return answer
        case .outside: return nil
        case nil: break
        }
        if let instance = receiver.object {
            guard type !== index.unknownType else { return nil }
            guard policy.mayEnter(instance, with: arguments, for: name) else { return nil }
            if name != "init" { initialize(instance) }
        } else if !policy.mayEnter(type, with: arguments, for: name) {
            return type.keyword == .enum && receiver == .type(type) ? taggedCase(name, of: type, arguments) : nil
        }
        let members = index.members(named: name, of: type)
        if members.enumCase != nil && receiver == .type(type) { return taggedCase(name, of: type, arguments) }
        let methods = select(from: members.methods, for: arguments, isStatic: receiver == .type(type))
        if !methods.isEmpty {
            if methods.allSatisfy({ !$0.declaration.hasBody }) {
                return sendOutside(
                    Invocation(name: name, receivers: [receiver], arguments: arguments), declaredAs: methods[0])
            }
            return methods.reduce(into: []) { $0.formUnion(invokeIfWanted($1, on: receiver, arguments)) }
        }
        if name == "init", let instance = receiver.object {
            outside.initialize(instance, arguments)
            return []
        }
        guard members.field != nil else { return nil }
        let stored = read(name, of: receiver)
        if stored.functions.isEmpty { observer.didCall(unset: name, of: receiver, arguments) }
        return call(stored, arguments, named: name)
    }

    private func taggedCase(_ name: String, of type: NamedType, _ payload: [Actual]) -> Value {
        [.tagged(Tagged(name: name, type: type, payload: payload, stamp: context.circumstances.stamp))]
    }

    private func sendToSuper(_ name: String, _ arguments: [Actual], in frame: Frame) -> Value {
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

    /// A call that leaves the scanned source.
    func sendOutside(_ invocation: Invocation, declaredAs requirement: Method? = nil) -> Value {
        let result = outside.respond(to: invocation)
        guard let requirement else { return result }
        let frame = Frame(of: requirement)
        return coerce(result, to: requirement.declaration.result, in: frame, isFresh: true)
    }

    /// Whether `append` and its kin change `target` itself, and are no method of the app's.
    private func isCollection(_ target: Expression, _ value: Value, for name: String, in scope: Scope) -> Bool {
        let slot = watchingReads { if case .call = target {} else { _ = evaluate(target, in: scope) } }.slots
            .last
        if let property = slot?.field?.declaration, property.name == target.lastName {
            if property.type?.isCollection == true { return true }
        }
        return !value.objects.contains { object in
            !object.type.isExternal && policy.mayEnter(object, with: [], for: nil)
                && !index.members(named: name, of: object.type).methods.isEmpty
        }
    }
}
