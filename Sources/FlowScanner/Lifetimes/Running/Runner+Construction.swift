/// Making objects and closures.
extension Runner {
    private static let mostRepeatedBirths: Int = 3

    func construct(_ type: NamedType, _ arguments: [Passed]) -> Datum {
        guard !type.isExternal else { return UnseenCode(runner: self).construct(type, arguments) }
        guard type.keyword == .type else { return .unknown }
        let isCoordinator = coordinatorTypes.contains(type)
        guard isCoordinator || isWorthMaking(type) || arguments.containsThing(where: \.isOurs) else {
            return .thing(make(.standIn, type))
        }
        // An event that starts the whole app again need not build all of it.
        if isCoordinator, happenings.births.count >= Self.mostRepeatedBirths, place.map(touredPlaces.contains) == true {
            UnseenCode(runner: self).hand(arguments, to: nil, calling: "init")
            return .thing(make(.standIn, type, marks: [.foreign, .outward]))
        }
        let thing = allocate(type)
        initialize(thing, arguments, above: nil)
        if isRendering && index.isSwiftUIView(type) {
            let rendering = Happenings.Rendering(
                type: type, place: place, cases: arguments.compactMap(\.value.tag?.name))
            if happenings.rendered.insert(rendering).inserted { _ = read("body", of: thing) }
        }
        return .thing(thing)
    }

    func allocate(_ type: NamedType, marks: Thing.Marks = []) -> Thing {
        let isCoordinator = coordinatorTypes.contains(type)
        let thing = memory.make(
            .made, type, at: place, by: actor, marks: isCoordinator ? marks.union(.coordinator) : marks)
        if thing.isAppObject { memory.add(thing, to: .objects) }
        if isCoordinator {
            memory.add(thing, to: .coordinators)
            happenings.births[thing] = stack.reversed().map(\.place)
        }
        return thing
    }

    /// Runs the initializer that the arguments fit, of the thing's class or of one above `heir`.
    func initialize(_ thing: Thing, _ arguments: [Passed], above heir: NamedType?) {
        let all = methods(named: "init", of: thing.type, above: heir).filter { method in
            !stack.contains { $0.receiver === thing && $0.method.declaration === method.declaration }
        }
        if let method = select(from: all, for: arguments).first {
            _ = invoke(method, on: .thing(thing), arguments)
        } else if thing.isStruct {
            let open = index.fields(declaredIn: thing.type).filter { field in
                field.declaration.getter == nil && field.declaration.initializer == nil
                    && arguments[field.declaration.name] == nil
            }
            for argument in arguments {
                let name =
                    argument.label
                    ?? (open.first { $0.declaration.type?.form == .function } ?? open.last)?.declaration.name
                if let name { write(argument.value, to: name, of: thing) }
            }
        } else {
            UnseenCode(runner: self).initialize(thing, arguments)
        }
    }

    /// Runs the fullest initializer of a thing whose real arguments are not known.
    func initializeWithStandIns(_ thing: Thing) {
        let all = index.members(named: "init", of: thing.type).methods.filter {
            $0.declaration.parameters.first?.label != "coder" && $0.owner?.isExternal == false
        }
        let nearest = all.filter { $0.owner === all.first?.owner }
        guard let method = nearest.max(by: { $0.declaration.parameters.count < $1.declaration.parameters.count }) else {
            return
        }
        _ = invoke(method, on: .thing(thing), standIns(for: method))
    }

    func standIns(for method: Method) -> [Passed] {
        method.declaration.parameters.map { parameter in
            let field = method.owner.flatMap { index.members(named: parameter.name, of: $0).field }
            let isOutward = field?.declaration.modifiers.contains(.weak) == true
            let value = standIn(for: parameter.type, from: method, marks: isOutward ? [.foreign, .outward] : .foreign)
            return Passed(label: parameter.label, value: value)
        }
    }

    func prepare(_ thing: Thing) {
        guard thing.marks.contains(.awaitsInit) else { return }
        memory.mark(thing, .awaitsInit, false)
        initializeWithStandIns(thing)
        screens.load(thing)
    }

    /// A closure holds the variables that it names, and `self` if it uses a member without naming it.
    func closure(_ function: Function, in frame: Activation, within outer: [String] = []) -> Thing {
        let closure = memory.make(
            .closure(frame.method.accessor(function)), index.unknownType,
            at: CodeLine(file: frame.file, line: function.line), by: actor, marks: [])
        let count = frame.locals.count
        defer { frame.keepLocals(count) }
        let captured = function.captures.map { evaluate($0.value, in: frame) }
        for (capture, value) in zip(function.captures, captured) {
            declare(capture.name, value, isWeak: capture.isWeak, in: frame)
        }
        var usesSelf = false
        for name in function.captures.map(\.name) + freeNames(of: function)
        where name != function.name && !outer.contains(name) {
            switch frame[name] {
            case .value, .variable:
                closure.cells.append(
                    Thing.Cell(name: name, value: Datum(variable(name, in: frame)), place: closure.origin))
            case .function(let nested):
                declare(name, .thing(self.closure(nested, in: frame, within: outer + [function.name])), in: frame)
                closure.cells.append(
                    Thing.Cell(name: name, value: Datum(variable(name, in: frame)), place: closure.origin))
            case nil: usesSelf = usesSelf || !function.name.isEmpty && ownerOfMember(name, in: frame)?.thing != nil
            }
        }
        if closure["self"] == nil, let variable = variable("self", in: frame) {
            // In a class, only a closure that does not escape can leave `self` unnamed.
            let isHeld =
                usesSelf
                || frame.receiver?.isStruct == true
                    && freeNames(of: function).contains {
                        frame[$0] == nil && ownerOfMember($0, in: frame) != nil
                    }
            closure.cells.append(
                Thing.Cell(
                    name: "self", value: .thing(variable), strength: isHeld ? .strong : .weak, place: closure.origin))
        }
        return closure
    }

    func freeNames(of function: Function) -> [String] {
        if let known = freeNames[ObjectIdentifier(function)] { return known }
        let names = function.freeNames
        freeNames.insert(names, for: ObjectIdentifier(function))
        return names
    }

    /// Screens, what is behind them, and whatever can lead to either. A service only stands in.
    private func isWorthMaking(_ type: NamedType) -> Bool {
        if !takesShortcuts || cast.isModel(type) || index.role(of: type) != .other { return true }
        if index.isUIKitView(type) { return makesViews || index.hasInterface(type) }
        return !index.reach(of: type).isEmpty || cast.coordinatorUses.containsMember(of: type)
    }
}
