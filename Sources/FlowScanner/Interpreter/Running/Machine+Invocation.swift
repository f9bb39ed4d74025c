/// Runs the body of a function or a closure.
extension Machine {
    /// With no `arguments`, the parameters get what their types allow.
    func invoke(_ method: Method, on receiver: Atom?, _ arguments: [Actual]?, at site: CallSite = CallSite()) -> Value {
        let function = method.declaration
        if function.name == "init", case .type(let type) = receiver {
            return invoke(assigningInitializer: method, of: type, arguments)
        }
        // One type at a time, so that what follows happens in the state that this type led to.
        if receiver?.object != nil, function.parameters.count == 1,
            let parameter = function.parameters.first, parameter.type?.form == .metatype,
            parameter.type?.isCollection == false
        {
            let frame = Frame(of: method, receiver: receiver)
            let types = coerce(arguments?.values ?? [.unknown], to: parameter.type, in: frame).known
            if types.count > 1 {
                return eachOf(types, isSure: false) {
                    invoke(method, on: receiver, [Actual(label: parameter.label, value: [$0])])
                }
            }
        }
        guard function.modifiers.contains(.mutating), let receiver, let location = site.location else {
            return enter(method, on: receiver, arguments, expecting: site.expected)
        }
        if let instance = receiver.object, instance.type.keyword != .enum {
            guard mayCopy(instance, at: location) else { return enter(method, on: receiver, arguments) }
            var result: Value = []
            let changed = changingCopy(of: instance) { result = enter(method, on: .object($0), arguments) }
            writeBack([.object(changed)], to: location)
            return result
        }
        let own: Scope.Variable.Storage =
            receiver.list == nil ? .cell(makeCell([receiver]), isMutable: true) : .alias(location, [receiver])
        let result = enter(method, on: receiver, arguments, self: own)
        if receiver.list == nil, case let changed = read(own), changed != [receiver] {
            writeBack(changed, to: location)
        }
        return result
    }

    func invokeIfWanted(_ method: Method, on receiver: Atom?, _ arguments: [Actual], at site: CallSite = CallSite())
        -> Value
    {
        guard let result = policy.result(ofSkipping: method, on: receiver, arguments) else {
            return invoke(method, on: receiver, arguments, at: site)
        }
        handOver(method.isGetter ? [] : receiver.map { [$0] } ?? [], arguments)
        if method.declaration.modifiers.contains(.mutating) {
            receiver?.object?.isSummary = true
            if let location = site.location { loosen(location) }
        }
        return result
    }

    /// Runs an initializer that gives its result by assigning to `self`.
    private func invoke(assigningInitializer method: Method, of type: NamedType, _ arguments: [Actual]?) -> Value {
        let own = Scope.Variable.Storage.cell(makeCell([]), isMutable: true)
        let result = enter(method, on: .type(type), arguments, self: own)
        return read(own).union(result.filter { !$0.isType })
    }

    func call(_ callable: Callable, _ arguments: [Actual], named name: String? = nil) -> Value {
        callable.hasRun = true
        guard descend() else { return [.unknown] }
        defer { calls.nesting -= 1 }
        let code: Function? = if case .closure(let function, _) = callable.target { function } else { nil }
        return keepingOutcome(of: code) {
            observer.willCall(callable, named: name)
            switch callable.target {
            case .builtIn(let work): return work(arguments)
            case .method(let receiver, let methodName): return callReference(to: methodName, of: receiver, arguments)
            case .closure(let function, let captured):
                let scope = captured.nested()
                if function.name.isEmpty || !function.parameters.fit(arguments) {
                    bindClosureParameters(of: function, to: arguments, in: scope)
                } else {
                    bindParameters(of: function, to: Self.pair(arguments, with: function.parameters), in: scope)
                }
                return typedResult(run(function, in: scope), of: function, in: scope.frame)
            }
        }
    }

    /// Each parameter's argument; `nil` where the labels do not fit. A variadic one gets a list.
    static func pair(_ arguments: [Actual], with parameters: [Parameter]) -> [Actual?]? {
        if parameters.areInOrder(arguments) { return arguments }
        guard let positions = parameters.positions(for: arguments) else { return nil }
        return parameters.indices.map { position in
            let given = zip(arguments, positions).filter { $1 == position }.map(\.0)
            guard parameters[position].isVariadic else { return given.first }
            return Actual(label: parameters[position].label, value: Value(Items(elements: given.map(\.value))))
        }
    }

    /// A function that is used as a closure gets its arguments with no labels.
    func labelled(_ arguments: [Actual], forOneOf methods: [Method]) -> (method: Method, arguments: [Actual])? {
        func labelled(for method: Method) -> [Actual] {
            method.declaration.parameters.enumerated().map { position, parameter in
                Actual(
                    label: parameter.label, value: position < arguments.count ? arguments[position].value : [.unknown])
            }
        }
        let all = methods.filter(\.declaration.hasBody)
        let fitting = all.filter { $0.declaration.parameters.count == arguments.count }
        let best = fitting.first { method in
            select(from: fitting, for: labelled(for: method)).first?.declaration === method.declaration
        }
        return (best ?? all.first).map { ($0, labelled(for: $0)) }
    }

    func withDefaults(_ payload: [Actual], of enumCase: Method) -> [Actual] {
        let parameters = enumCase.declaration.parameters
        guard payload.count < parameters.count, parameters.contains(where: { $0.defaultValue != nil }),
            let given = Self.pair(payload, with: parameters)
        else { return payload }
        let scope = Scope(frame: Frame(of: enumCase))
        return zip(parameters, given).map { parameter, actual in
            actual
                ?? Actual(
                    label: parameter.label, value: parameter.defaultValue.map { evaluate($0, in: scope) } ?? [.unknown])
        }
    }

    private func enter(
        _ method: Method, on receiver: Atom?, _ arguments: [Actual]?, self own: Scope.Variable.Storage? = nil,
        expecting expected: Expectation? = nil
    ) -> Value {
        let frame = Frame(of: method, receiver: receiver)
        let function = applying(builder: method.declaration.builder, to: method.declaration, declaredIn: frame)
        defer { if function.result?.name == "Bool", let tester = receiver?.object { observer.didTest(by: tester) } }
        return keepingOutcome(of: function) {
            observer.willInvoke(method, on: receiver)
            let isAccessor = ["set", "willSet", "didSet"].contains(function.name) && function.parameters.count == 1
            let given: [Actual?]? =
                isAccessor && arguments?.count == 1
                ? arguments : arguments.flatMap { Self.pair($0, with: function.parameters) }
            if !function.generics.isEmpty {
                bindGenerics(of: function, to: given ?? [], expecting: expected, in: frame)
            }
            let scope = Scope(frame: frame)
            bindParameters(of: function, to: given, in: scope, areUnknown: arguments == nil)
            if let own {
                frame.hasVariableSelf = true
                let type = receiver?.isData == true ? nil : TypeReference(name: "Self")
                scope.variables.append(Scope.Variable(name: "self", storage: own, type: type))
            }
            var hasRun = false
            func body() -> Value {
                hasRun = true
                return run(function, in: scope)
            }
            let changesItsInput = function.modifiers.contains(.mutating) || scope.variables.contains { !$0.isConstant }
            let result = changesItsInput ? body() : policy.run(function, in: scope, body)
            if !hasRun { handOver(function.result == nil ? receiver.map { [$0] } ?? [] : [], []) }
            return function.result == nil && function.name != "init" ? [] : typedResult(result, of: function, in: frame)
        }
    }

    /// Runs a call in a context of its own. What a test finds out, its caller knows too.
    private func keepingOutcome(of function: Function?, _ work: () -> Value) -> Value {
        let isTest =
            function.map {
                $0.result?.name == "Bool"
                    || $0.name.isEmpty && $0.result == nil && $0.body.count == 1 && $0.body[0].isTest
            } ?? false
        guard isTest else { return scoped(work) }
        let (result, outcome) = scoped { (work(), context.hostPart) }
        observer.didHold(oneOf: [outcome])
        return result
    }

    private func typedResult(_ result: Value, of function: Function, in frame: Frame) -> Value {
        guard !hasLeft else { return [] }
        return coerce(
            result.isEmpty && function.result != nil ? [.unknown] : result, to: function.result, in: frame,
            isFresh: true)
    }

    private func run(_ function: Function, in scope: Scope) -> Value {
        let row = calls.row
        defer { calls.row = row }
        // A method that takes and gives nothing, such as one that redraws, is the same for every row.
        let isForNoRow =
            function.name == "didSet"
            || function.parameters.isEmpty && function.result == nil && !["", "init"].contains(function.name)
        let count = calls.countCall(of: function, in: region, allowing: isForNoRow ? 0 : limits.repeatedCalls)
        guard function.hasBody, isWithinLimits(function, in: scope, calledTimes: count) else {
            (lastUnseen, calls.flow.hasUnseenCall) = (tick(), true)
            for case .alias(let location, _) in scope.variables.map(\.storage) { loosen(location) }
            if scope.parent != nil {
                for name in function.freeNames where scope.find(name) != nil { loosen(.name(name, scope)) }
            }
            return [.unknown]
        }
        beginTrace(.function(function), in: scope.frame)
        calls.noteRun(of: function)
        calls.stack.append(
            CallState.Activation(function: function, scope: scope, context: context, region: region, start: tick()))
        let (start, caller) = (fork, calls.flow)
        (calls.flow.loops, calls.flow.isTrying) = ([], false)
        let body = function.body
        let implicit = run(body, in: scope.nested(), expecting: body.count == 1 ? expectedResult(for: body[0]) : nil)
        let finished = calls.stack.removeLast()
        let hadLeft = hasLeft
        leave(finished, to: caller, at: start)
        guard function.name == "init" else { return finished.hasReturnStatement ? finished.returned : implicit }
        return hadLeft && finished.returns == 1 && !finished.returned.isEmpty
            ? finished.returned : finished.returned + (scope.frame.receiver.map { [$0] } ?? [])
    }

    /// The paths that returned go on in the caller, and those that threw where it can catch them.
    private func leave(_ finished: CallState.Activation, to caller: CallState.Flow, at start: Fork) {
        let thrown = caller.isTrying ? calls.flow.thrown[caller.thrown.count...] : []
        let onlyThrows = hasLeft && finished.returns == 0 && !thrown.isEmpty
        calls.flow = caller
        if !thrown.isEmpty {
            calls.flow.thrown += thrown
            calls.flow.exits += thrown.count
        }
        (hasLeft, calls.flow.hasFollowedCall) = (onlyThrows, true)
        join(at: start)
    }

    private func isWithinLimits(_ function: Function, in scope: Scope, calledTimes count: Int) -> Bool {
        func isSame(_ running: CallState.Activation) -> Bool {
            running.function === function && running.scope.frame.receiver == scope.frame.receiver
        }
        let depth = calls.stack.indices.count { calls.stack[$0].function === function && isSame(calls.stack[$0]) }
        if depth >= 2, case let running = calls.stack.filter(isSame), !isBoundToEnd(scope, within: running) {
            let earlier = running.flatMap(\.scope.variables).flatMap(\.value)
            let new = scope.variables.flatMap(\.value).filter {
                policy.isLoss(skipping: function, given: [$0], in: scope.frame) && !earlier.holdsOne(like: $0)
            }
            if !new.isEmpty { cutOff("a function calls itself over 2 deep") }
        } else if calls.stack.count >= Limits.callDepth {
            cutOff("calls nest over \(Limits.callDepth) deep")
        } else if count <= limits.callsOfOneFunctionInAnEvent {
            return true
        } else if policy.isLoss(skipping: function, given: scope.variables.flatMap(\.value), in: scope.frame) {
            cutOff("one event calls a function over \(limits.callsOfOneFunctionInAnEvent) times")
        }
        return false
    }

    /// A recursion in which no test has been open goes as the real one does, as long as its data keeps changing.
    private func isBoundToEnd(_ scope: Scope, within running: [CallState.Activation]) -> Bool {
        func data(of scope: Scope) -> Likeness {
            Likeness(
                scope.variables.map {
                    $0.value.filter { $0.isData || $0.isTagged || $0.object?.isValue == true }.likeness
                })
        }
        guard running.allSatisfy({ $0.region === region }) else { return false }
        return running.count { data(of: $0.scope) == data(of: scope) } < limits.recursion
    }

    /// `areUnknown` where the caller is not seen, so that a default need not be what is passed.
    private func bindParameters(of function: Function, to given: [Actual?]?, in scope: Scope, areUnknown: Bool = false)
    {
        let frame = scope.frame
        scope.variables.reserveCapacity(function.parameters.count)
        for (position, parameter) in function.parameters.enumerated() {
            let actual = given?[position]
            let type = parameter.isVariadic ? parameter.type?.collected(in: .array) : parameter.type
            if let actual, let location = actual.location, parameter.modifiers.contains(.inout) {
                scope.variables.append(
                    Scope.Variable(name: parameter.name, storage: .alias(location, actual.value), type: type))
                continue
            }
            var value = actual.map { applying(builder: parameter.builder, to: $0, declaredIn: frame) }
            if value == nil, let fallback = parameter.defaultValue.map({ evaluate($0, in: scope) }) {
                value = areUnknown && fallback.objects.isEmpty ? nil : fallback
            }
            if parameter.modifiers.contains(.autoclosure), let result = value {
                let typed = coerce(result, to: type?.arguments.last, in: frame)
                value = [.function(Callable(.builtIn { _ in typed }, birth: context))]
                value?.functions.first?.hasRun = true
            }
            scope.declare(
                parameter.name, coerce(value ?? [.unknown], to: type, in: frame), type: type, written: actual?.written)
        }
    }

    private func bindClosureParameters(of function: Function, to arguments: [Actual], in scope: Scope) {
        var given = arguments
        if function.parameters.count > 1, given.count == 1, case let whole = given[0].value,
            whole.contains(where: { $0.tagged?.name == "" && $0.tagged?.payload.count == function.parameters.count })
        {
            given = function.parameters.indices.map { Actual(value: whole.part($0)) }
        }
        for (position, parameter) in function.parameters.enumerated() {
            let actual = position < given.count ? given[position] : nil
            if let actual, let location = actual.location {
                scope.variables.append(Scope.Variable(name: parameter.name, storage: .alias(location, actual.value)))
            } else {
                scope.declare(
                    parameter.name, coerce(actual?.value.nonEmpty ?? [.unknown], to: parameter.type, in: scope.frame))
            }
        }
    }

    private func callReference(to name: String, of receiver: Atom, _ arguments: [Actual]) -> Value {
        guard let type = type(of: receiver) else { return [.unknown] }
        let methods = index.members(named: name, of: type).methods
        guard
            name != "init"
                || methods.contains(where: { $0.declaration.parameters.count == arguments.count }) && !type.isExternal
        else { return construct(type, memberwiseLabelled(arguments, for: type)) }
        return labelled(arguments, forOneOf: methods).map { send(name, to: [receiver], $0.arguments) } ?? [.unknown]
    }
}
