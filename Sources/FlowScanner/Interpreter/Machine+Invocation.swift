/// Runs the body of a function or a closure.
extension Machine {
    /// With no `arguments`, the parameters get what their types allow.
    func invoke(_ method: Method, on receiver: Atom?, _ arguments: [Actual]?) -> Value {
        let function = method.declaration
        let frame = Frame(of: method, receiver: receiver)
        // One type at a time, so that what follows happens in the state that this type led to.
        if receiver?.object === focus, function.parameters.count == 1,
            let parameter = function.parameters.first, parameter.type?.form == .metatype
        {
            let types = coerce(arguments?.values ?? [.unknown], to: parameter.type, in: frame).known
            if types.count > 1 {
                return types.gathering { invoke(method, on: receiver, [Actual(label: parameter.label, value: [$0])]) }
            }
        }
        return keepingOutcome(of: function) {
            observer.willInvoke(method, on: receiver)
            let isAccessor = ["set", "willSet", "didSet"].contains(function.name)
            let given =
                isAccessor
                ? [arguments.map { Actual(value: $0.values) }]
                : arguments.flatMap { Self.pair($0, with: function.parameters) } ?? function.parameters.map { _ in nil }
            if !function.generics.isEmpty { bindGenerics(of: function, to: given.map { $0?.value }, in: frame) }
            let scope = Scope(frame: frame)
            scope.variables.reserveCapacity(given.count)
            for (parameter, value) in zip(function.parameters, given) {
                let fallback = parameter.defaultValue.map { evaluate($0, in: scope) }
                let raw =
                    value?.value ?? fallback.flatMap { arguments == nil && $0.objects.isEmpty ? nil : $0 } ?? [.unknown]
                scope.declare(
                    parameter.name, coerce(raw, to: parameter.type, in: frame), type: parameter.type,
                    written: value?.written)
            }
            let result = policy.run(function, in: scope) { run(function, in: scope) }
            return function.result == nil && function.name != "init"
                ? [] : typedResult(result, of: function, in: frame)
        }
    }

    func invokeIfWanted(_ method: Method, on receiver: Atom?, _ arguments: [Actual]) -> Value {
        policy.result(ofSkipping: method, on: receiver, arguments) ?? invoke(method, on: receiver, arguments)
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

                context.ownLine = context.ownLine ?? callable.birth.ownLine
                let scope = captured.nested()
                bindParameters(of: function, to: arguments, in: scope)
                return typedResult(run(function, in: scope), of: function, in: scope.frame)
            }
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
        let (result, outcome) = scoped { (work(), context.circumstances) }
        observer.didHold(oneOf: [outcome])
        return result
    }

    private func typedResult(_ result: Value, of function: Function, in frame: Frame) -> Value {
        let isEmptyList = result.isEmpty && function.result?.isCollection == true
        return coerce(
            result.isEmpty && function.result != nil && !isEmptyList ? [.unknown] : result, to: function.result,
            in: frame, isFresh: true)
    }

    private func run(_ function: Function, in scope: Scope) -> Value {
        let count = calls.countCall(of: function)
        guard function.hasBody, isWithinLimits(function, in: scope, calledTimes: count) else { return [.unknown] }
        context.trace = Trace(function, in: scope.frame, calledFrom: context.trace)
        calls.noteRun(of: function)
        calls.stack.append(
            CallState.Activation(function: function, scope: scope, context: context))
        let implicit = run(function.body, in: scope.nested())
        calls.hasLeft = false
        let finished = calls.stack.removeLast()
        return finished.hasReturnStatement || function.name == "init" ? finished.returned : implicit
    }

    private func isWithinLimits(_ function: Function, in scope: Scope, calledTimes count: Int) -> Bool {
        func isSame(_ running: CallState.Activation) -> Bool {
            running.function === function && running.scope.frame.receiver == scope.frame.receiver
        }
        if calls.stack.indices.count(where: { calls.stack[$0].function === function && isSame(calls.stack[$0]) }) >= 2 {
            let earlier = calls.stack.filter(isSame).flatMap(\.scope.variables).flatMap(\.value)
            let new = scope.variables.flatMap(\.value).filter {
                policy.isLoss(skipping: function, given: [$0], in: scope.frame) && !earlier.holdsOne(like: $0)
            }
            if !new.isEmpty {
                cutOff("a function calls itself over 2 deep")
            }
        } else if calls.stack.count >= Limit.callDepth {
            cutOff("calls nest over \(Limit.callDepth) deep")
        } else if count <= Limit.callsOfOneFunctionInAnEvent {
            return true
        } else if policy.isLoss(skipping: function, given: scope.variables.flatMap(\.value), in: scope.frame) {
            cutOff("one event calls a function over \(Limit.callsOfOneFunctionInAnEvent) times")
        }
        return false
    }

    private func bindGenerics(of function: Function, to given: [Value?], in frame: Frame) {
        for generic in function.generics {
            let bound = zip(function.parameters, given).lazy
                .filter { $0.0.type?.name == generic.name }
                .compactMap { $0.1?.known.count == 1 ? $0.1?.known.first.flatMap(self.type(of:)) : nil }.first
            // An unbound result must stay unknown, so that the caller's type can say what it is.
            let constraint = function.result?.name == generic.name ? nil : generic.type?.members.first
            frame.generics[generic.name] = bound ?? resolve(constraint?.name ?? "Any", in: frame)
        }
    }

    private func bindParameters(of function: Function, to arguments: [Actual], in scope: Scope) {
        var values = arguments.map(\.value)
        if function.parameters.count > 1, values.count == 1 {
            let tuples = values[0].tags.filter {
                $0.name.isEmpty && $0.payload.count == function.parameters.count
            }
            if let tuple = tuples.first { values = tuple.payload.map(\.value) }
        }
        if function.parameters.isEmpty {
            for position in 0..<max(values.count, 1) {
                scope.declare("$\(position)", position < values.count ? values[position] : [.unknown])
            }
        }
        for (position, parameter) in function.parameters.enumerated() {
            let value = position < values.count && !values[position].isEmpty ? values[position] : [.unknown]
            scope.declare(parameter.name, coerce(value, to: parameter.type, in: scope.frame))
        }
    }

    /// A method that is used as a closure gets its arguments with no labels.
    private func callReference(to name: String, of receiver: Atom, _ arguments: [Actual]) -> Value {
        guard let type = type(of: receiver) else { return [.unknown] }
        let all = index.members(named: name, of: type).methods.filter { $0.declaration.hasBody }
        guard let method = all.first(where: { $0.declaration.parameters.count == arguments.count }) ?? all.first
        else {
            return name == "init" ? construct(type, arguments) : [.unknown]
        }
        let labelled = method.declaration.parameters.enumerated().map { position, parameter in
            Actual(label: parameter.label, value: position < arguments.count ? arguments[position].value : [.unknown])
        }
        return send(name, to: [receiver], labelled)
    }
}
