import FlowGraph

/// What a call does that leaves the app's source. What no model knows may keep its arguments, and call them later.
struct UnseenCode {
    /// These run their closures soon, once, and keep nothing.
    private static let prompt: QuickSet<String> = [
        "async", "asyncAfter", "sync", "animate", "animateKeyframes", "transition", "performWithoutAnimation",
        "performBatchUpdates", "addOperation", "setCompletionBlock", "Task", "detached", "run", "assumeIsolated",
        "withAnimation", "autoreleasepool", "makeConstraints", "remakeConstraints", "updateConstraints",
    ]
    private static let settling: QuickSet<String> = ["fulfill", "reject", "resolve", "resume"]
    /// UIKit's receivers keep what these are given.
    private static let keeping: QuickSet<String> = [
        "addSubview", "insertSubview", "addArrangedSubview", "insertArrangedSubview", "addAction",
        "addGestureRecognizer", "addInteraction",
    ]
    /// Apple's and RxDataSources' types that keep the closures, or the view, that they are made with.
    private static let keepers: [String] = [
        "Action", "BarButtonItem", "UIButton", "UIMenu", "DiffableDataSource", "Registration", "CompositionalLayout",
        "HostingController", "StackView", "ReloadDataSource", "AnimatedDataSource", "DispatchWorkItem", "Binding",
    ]

    let runner: Runner

    private var memory: Memory { runner.memory }

    func call(_ name: String, on receiver: Datum, _ arguments: [Passed]) -> Datum {
        if let thing = receiver.thing, let result = runner.screens.call(name, on: thing, arguments) { return result }
        if let result = Registrations(runner: runner).call(name, on: receiver, arguments) { return result }
        if let result = Pipelines(runner: runner).call(name, on: receiver, arguments) { return result }
        if let result = runAtOnce(name, on: receiver, arguments) { return result }
        if runner.isRendering { return render(name, arguments) }
        if let thing = receiver.thing, let result = keepInValue(name, on: thing, arguments) { return result }
        if let thing = receiver.thing, Self.keeping.contains(name), name != "addAction" || arguments.functions.isEmpty {
            keep(arguments, in: thing, as: name == "addAction" ? "actions" : "subviews")
            return .unknown
        }
        hand(arguments, to: receiver, calling: name)
        if Self.settling.contains(name) { runner.happenings.keptPromise = true }
        if let thing = receiver.thing, thing.isMade, runner.index.hasUnseenSuperclass(thing.type),
            !runner.screens.isController(thing)
        {
            memory.escape(receiver)
        }
        let result = runner.make(.opaque, marks: [.foreign, .mayEnd, .mayBeAbsent])
        if name.hasPrefix("instantiate") { runner.screens.noteInstantiation(of: result, arguments) }
        // A library's helper, such as `Screen.instantiate()`.
        if case .type(let type) = receiver, let screen = runner.screens.instantiate(result, as: type) {
            return .thing(screen)
        }
        return .thing(result)
    }

    /// `nil` for a name that may be an inherited method.
    func callGlobal(_ name: String, _ arguments: [Passed]) -> Datum? {
        switch name {
        case "print", "debugPrint", "dump", "assert", "assertionFailure", "precondition": .unknown
        case "type": arguments.firstValue.thing.flatMap { $0.isMade ? .type($0.type) : nil } ?? .unknown
        case "zip" where arguments.count == 2:
            .list(runner.zipped(arguments[0].value.sequence, arguments[1].value.sequence))
        default: arguments.plain.flatMap { Plain.call(name, $0) }.map(Datum.init)
        }
    }

    func construct(_ type: NamedType, _ arguments: [Passed]) -> Datum {
        if let kind = CollectionKind(typeName: type.simpleName) {
            return .list(runner.collection(kind, from: arguments))
        }
        if let plain = arguments.plain.flatMap({ Plain(type: type.name, $0) }) { return Datum(plain) }
        switch type.simpleName {
        case "UUID" where arguments.isEmpty: return .text("#\(runner.make(.opaque).serial)")
        case "String" where arguments.count == 1 && runner.type(of: arguments.firstValue) != nil,
            "ObjectIdentifier" where arguments.firstValue.thing == nil:
            return arguments.firstValue.described.map(Datum.init) ?? .unknown
        case "ObjectIdentifier": return arguments.firstValue.thing.map { .text("#\($0.serial)") } ?? .unknown
        case "String", "Int", "Double", "Bool", "CGFloat", "URL", "Date": return .unknown
        case "AnyView", "Optional": return arguments.firstValue
        default: break
        }
        if let result = Registrations(runner: runner).call("init", on: .type(type), arguments) { return result }
        if let result = runAtOnce(type.simpleName, on: .unknown, arguments) { return result }
        if runner.isRendering { return render(type.simpleName, arguments) }
        let marks: Thing.Marks =
            Pipelines.finite.contains(type.simpleName)
            ? .mayEnd : Tasks.isEndless(type, from: runner.place?.file) ? .endless : []
        let thing =
            runner.index.role(of: type) == .other ? runner.make(.opaque, type, marks: marks) : runner.allocate(type)
        initialize(thing, arguments)
        return .thing(thing)
    }

    /// The initializer of a library's class, which may be the superclass of one of the app's.
    func initialize(_ thing: Thing, _ arguments: [Passed]) {
        if let root = arguments["rootViewController"]?.thing { return runner.screens.setStack([root], of: thing) }
        let isKeeper = runner.index.lineage(of: thing.type).contains {
            $0.isExternal && $0.simpleName.hasSuffix(in: Self.keepers)
        }
        for argument in arguments where !argument.value.things.isEmpty {
            let label = argument.label ?? "handler"
            let isUnowned = ["target", "tableView", "collectionView"].contains(label)
            let strength: Reference.Strength = isUnowned ? .weak : isKeeper ? .strong : .unknown
            memory.set(label, of: thing, to: argument.value, strength, at: runner.place)
        }
        if thing.type.name != "UIAlertAction" { expect(arguments) }
    }

    func hand(_ arguments: [Passed], to receiver: Datum?, calling name: String) {
        if receiver?.thing?.marks.contains(.outward) == true { runner.happenings.wentOutward = true }
        expect(arguments, of: name)
        // Controls do not keep their targets.
        guard !arguments.contains(where: { $0.value.selector != nil }) else { return }
        for argument in arguments { memory.escape(argument.value) }
    }

    /// `name` is what the call or the label says of when it runs.
    func expect(_ value: Datum, named name: @autoclosure () -> String = "") {
        value.forEachThing { function in
            if function.isFunction {
                Handler(in: runner, function: function, watches: Handler.namesScreenEvent(name()))
            }
        }
    }

    func expect(_ action: String, on target: Thing?) {
        Handler(in: runner, target: target ?? runner.stack.last?.receiver, action: action)
    }

    private func expect(_ arguments: [Passed], of name: String = "") {
        for argument in arguments {
            expect(argument.value, named: name + "_" + (argument.label ?? ""))
            if let action = argument.value.selector { expect(action, on: arguments.things.first(where: \.isAppObject)) }
        }
    }

    private func keep(_ arguments: [Passed], in holder: Thing, as name: String) {
        guard let kept = arguments.first?.value.thing else { return }
        memory.append(.thing(kept), to: name, of: holder, .strong, at: runner.place)
        if kept.type.name == "UIAlertAction" { Handler(in: runner, function: kept["handler"]?.function, alert: holder) }
    }

    /// A SwiftUI modifier gives its view back with more in it. A snapshot keeps its rows, and a data source its snapshot.
    private func keepInValue(_ name: String, on thing: Thing, _ arguments: [Passed]) -> Datum? {
        if thing.isMade, thing.isStruct, runner.index.isSwiftUIView(thing.type) {
            let isKept = name.hasPrefix("environment")
            let kept = isKept ? arguments.things : arguments.functions
            memory.set("." + name, of: thing, to: Datum(kept), .strong, at: runner.place)
            expect(arguments, of: name)
            for argument in arguments where !isKept && argument.value.function == nil { memory.escape(argument.value) }
            return .thing(thing)
        }
        if ["appendItems", "insertItems", "appendSections"].contains(name) {
            memory.append(arguments.firstValue, to: "its rows", of: thing, .strong, at: runner.place)
            return .unknown
        }
        guard name.hasPrefix("apply"), arguments.firstValue.thing?["its rows"] != nil else { return nil }
        memory.set("its snapshot", of: thing, to: arguments.firstValue, .strong, at: runner.place)
        arguments.functions.forEach(runner.callLater)
        return .unknown
    }

    private func runAtOnce(_ name: String, on receiver: Datum, _ arguments: [Passed]) -> Datum? {
        let functions = arguments.functions
        guard let first = functions.first else { return nil }
        switch name {
        case "then", "with", "do", "apply", "configure":
            guard receiver.thing != nil, arguments.count == 1 else { return nil }
            _ = runner.call(.thing(first), [Passed(value: receiver)])
            return receiver
        // On an optional.
        case "map", "flatMap": return runner.call(.thing(first), [Passed(value: receiver)])
        case "forEach": return runner.call(.thing(first), [])
        case _ where Self.prompt.contains(name):
            if name == "Task" || name == "detached" { memory.mark(first, .task) }
            functions.forEach(runner.callLater)
            return .unknown
        default: return nil
        }
    }

    /// In a SwiftUI body, a closure is an action or else more of the view.
    private func render(_ name: String, _ arguments: [Passed]) -> Datum {
        let isEvent = name.firstWord == "on" || name == "task" || name == "refreshable"
        for (position, argument) in arguments.filter({ $0.value.function != nil }).enumerated() {
            let isAction =
                argument.label.map { ["action", "perform", "set"].contains($0) || $0.firstWord == "on" }
                ?? (isEvent || name == "Button" && position == 0)
            if isAction {
                expect(argument.value, named: argument.label == "onDismiss" ? "" : name)
            } else {
                _ = runner.call(argument.value, [])
            }
        }
        return .unknown
    }
}
