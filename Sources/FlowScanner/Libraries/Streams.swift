/// Combine, RxSwift and ReactiveSwift: what is sent into a subject reaches the closures that subscribe to it.
final class Streams: LibraryModel {
    private static let typeSuffixes: [String] = [
        "Subject", "Relay", "Publisher", "Observable", "Driver", "Signal", "Single", "Observer", "ControlEvent",
        "Action", "Binder", "AsyncStream", "MutableProperty", "Stream",
    ]
    private static let memberSuffixes: [String] = ["Publisher", "publisher", "publisher()", "Publisher()"]
    private static let sends: QuickSet<String> = ["send", "onNext", "accept", "on", "yield", "execute"]
    private static let subscriptions: QuickSet<String> = [
        "sink", "subscribe", "bind", "drive", "emit", "observeValues", "startWithValues", "assign", "subscribeNext",
        "onReceive", "onChange",
    ]
    private static let transforms: QuickSet<String> = [
        "map", "flatMap", "compactMap", "flatMapLatest", "flatMapFirst", "tryMap", "mapTo",
    ]
    private static let sideEffects: QuickSet<String> = ["do", "handleEvents"]
    private static let passingOperators: QuickSet<String> = [
        "asObservable", "asDriver", "asSignal", "eraseToAnyPublisher", "receive", "observe", "observeOn", "share",
        "take", "throttle", "debounce", "delay", "setFailureType", "mapError",
    ]
    private static let combinations: QuickSet<String> = [
        "merge", "Merge", "Merge3", "MergeMany", "amb", "race", "concat", "of",
    ]

    private static let pairings: QuickSet<String> = ["combineLatest", "CombineLatest", "CombineLatest3", "zip", "Zip"]
    /// The types on which an app declares operators of its own.
    private static let protocols: [String] = [
        "Publisher", "ObservableType", "Observable", "SharedSequenceConvertibleType",
    ]

    /// What PromiseKit calls the same operations.
    private static let promiseWords: [String: String] = [
        "fulfill": "send", "callAsFunction": "send", "done": "sink", "then": "flatMap", "get": "do",
    ]

    private static let tapWords: [String] = ["tap", "press", "touch", "click", "control"]

    static let vocabulary: Vocabulary = Vocabulary(signals: [
        "PassthroughSubject", "CurrentValueSubject", "AnyPublisher", "Publisher", "Observable", "Driver", "Signal",
        "PublishSubject", "PublishRelay", "BehaviorRelay", "BehaviorSubject", "ReplaySubject", "AnyObserver",
        "AsyncStream", "MutableProperty", "Action", "CocoaAction",
    ])

    let stage: Stage
    private var streamTypes: QuickTable<ObjectIdentifier, Bool> = QuickTable()

    init(_ stage: Stage) { self.stage = stage }

    func read(_ name: String, of instance: Instance) -> Value? {
        if name == "base" && instance.partName == "rx" { return instance.whole.map { [.object($0)] } }
        if instance.partName == "rx", index.listings["Reactive"] != nil, instance.whole?.type.isExternal == false,
            let own = index.members(named: name, of: index.external("Reactive")).field,
            let getter = own.declaration.getter,
            getter.body.mentionedNames.contains("rx"), !machine.isRunning(getter)
        {
            let given = machine.invoke(own.accessor(getter), on: .object(instance), [])
            if given.objects.contains(where: { control(behind: $0) != nil }) { return given }
        }
        return ["inputs", "observer", "publisher"].contains(name) && isStream(instance) && instance.isCreated
            ? [.object(instance)] : nil
    }

    func handle(_ change: Slot.Change, to name: String, of instance: Instance) -> Bool {
        if name == "action", instance.partName == "rx" {
            for action in change.value.objects { action.button = instance.whole }
        }
        guard name == "value", isStream(instance) else { return false }
        send(change.value, into: instance)
        return true
    }

    func construct(_ type: NamedType, _ arguments: [Actual]) -> Value? {
        guard type.isExternal else { return nil }
        return switch type.name {
        case "ControlEvent": arguments["events"]
        case "Just": arguments.values.filter(\.isTagged).nonEmpty
        default: nil
        }
    }

    /// An observer runs its closure for what is sent to it, and a promise hands its closure itself to send to.
    func initialize(_ observer: Instance, _ arguments: [Actual]) -> Bool {
        if isPromise(observer) {
            machine.runClosures(in: arguments, with: [.object(observer)])
            return true
        }
        guard observer.type.isExternal, observer.type.name == "Binder", let work = arguments.last?.value.functions.first
        else { return false }
        listen(to: [observer.slot("")], name: nil) { [unowned self] in
            _ = machine.call(work, [Actual(value: arguments[0].value), Actual(value: $0)])
        }
        stage.noteSubscription(work)
        return true
    }

    func respond(to call: Invocation) -> Value? {
        // Each call on `rx` is a stream of its own.
        if let source = call.objects.first, source.partName == "rx" || source.partName == "reactive" {
            stage.escapeActions(in: call.arguments, into: source)
            let stream = machine.part(call.name + "()", of: source)
            if call.name == "modelSelected" {
                stream.objects.first?.contents = call.first.types.flatMap { machine.assume($0) }
            }
            return stream
        }
        let streams = channels(in: call.receivers)
        if call.objects.contains(where: isPromise), let meaning = Self.promiseWords[call.name] {
            return respond(to: Invocation(name: meaning, receivers: call.receivers, arguments: call.arguments))
        }
        if !streams.isEmpty, Self.sends.contains(call.name) {
            for stream in streams { send(call.arguments.first?.value ?? [], into: stream.owner) }
            return []
        }
        if Self.subscriptions.contains(call.name) { return subscribe(call, to: streams) }
        if Self.combinations.contains(call.name),
            let merged = (streams + channels(in: call.arguments.values)).nonEmpty
        {
            return merged.map { .object($0.owner) }
        }
        if Self.combinations.contains(call.name), !call.receivers.types.isEmpty,
            let sent = call.arguments.values.elements.filter(\.isTagged).nonEmpty
        {
            return sent
        }
        if call.name == "just" { return call.first }
        if call.name == "create", let subject = call.receivers.types.first(where: { $0.name.hasSuffix("Subject") }) {
            return machine.construct(subject, [])
        }
        if Self.pairings.contains(call.name), let paired = pair(streams, in: call) { return paired }
        if call.name == "withUnretained" && streams.isEmpty {
            return Self.pair(call.first, call.receivers.nonEmpty ?? [.unknown])
        }
        guard !streams.isEmpty else {
            return Self.sideEffects.contains(call.name) && !call.configuresReceiver(in: index)
                ? subscribe(call, to: []) : passing(call)
        }
        if Self.sideEffects.contains(call.name) { _ = subscribe(call, to: streams) }
        guard Self.transforms.contains(call.name) || call.name == "withUnretained" || call.name == "filter" else {
            // Any other operator lets the values through.
            return ownOperator(call, on: streams) ?? call.receivers
        }
        let derived = machine.makeInstance(
            of: index.external("Stream"), .part(of: streams[0].owner, name: ""))
        listen(to: streams, name: nil, running: call.closures.first) { [unowned self] value in
            let isFixed =
                call.first.functions.isEmpty && !call.first.contains { if case .keyPath = $0 { true } else { false } }
            let results =
                call.name == "withUnretained"
                ? Self.pair(call.first, value)
                : isFixed ? call.first : machine.call(call.first, [Actual(value: value)])
            if call.name == "filter" { return results == [.boolean(false)] ? () : send(value, into: derived) }
            guard results != [.nothing] else { return }
            // `flatMap` gives another stream, whose values are the ones to pass on.
            let inner =
                call.name.hasPrefix("flatMap") ? channels(in: results).filter { !$0.changes.isEmpty } : []
            send(inner.flatMap(\.value).nonEmpty ?? results, into: derived)
        }
        return [.object(derived)]
    }

    func subscribe(_ body: Callable, to stream: Instance) -> Bool {
        guard isStream(stream) else { return false }
        let channel = [stream.slot("")]
        listen(to: channel, name: name(of: channel)) { [unowned self] in
            _ = machine.call(body, [Actual(value: $0)], named: name(of: channel))
        }
        stage.noteSubscription(body)
        return true
    }

    private static func pair(_ first: Value, _ second: Value) -> Value {
        [.tagged(Tagged(name: "", payload: [Actual(value: first), Actual(value: second)]))]
    }

    /// A stream of tuples, with what one of the streams sends in its place. A route is not sent again with another's.
    private func pair(_ own: [Slot], in call: Invocation) -> Value? {
        let given = call.arguments.filter(\.value.functions.isEmpty).map { channels(in: $0.value) }
        let inputs = own.isEmpty ? given : [own] + given
        guard inputs.count > 1, let first = inputs.joined().first else { return nil }
        let derived = machine.makeInstance(of: index.external("Stream"), .part(of: first.owner, name: ""))
        for (position, input) in inputs.enumerated() where !input.isEmpty {
            listen(to: input, name: nil) { [unowned self] value in
                let others = inputs.joined().filter { !input.contains($0) }
                guard value.carriesRoutes || !others.contains(where: \.value.carriesRoutes) else { return }
                let parts = inputs.indices.map { Actual(value: $0 == position ? value : [.unknown]) }
                send(
                    call.closures.first.map { machine.call($0, parts) } ?? [.tagged(Tagged(name: "", payload: parts))],
                    into: derived)
            }
        }
        return [.object(derived)]
    }

    private func ownOperator(_ call: Invocation, on streams: [Slot]) -> Value? {
        guard !call.arguments.isEmpty else { return nil }
        guard let method = machine.select(from: ownOperators(named: call.name), for: call.arguments).first,
            !machine.isRunning(method.declaration)
        else { return nil }
        let result = streams.flatMap { machine.invoke(method, on: .object($0.owner), call.arguments) }
        return channels(in: result).contains { $0.owner.whole != nil || $0.owner.isCreated } ? result : nil
    }

    private func ownOperators(named name: String) -> [Method] {
        Self.protocols.filter { index.listings[$0] != nil }.flatMap {
            index.members(named: name, of: index.external($0)).methods
        }
    }

    /// A stream of one enum case is that case.
    private func passing(_ call: Invocation) -> Value? {
        guard !call.receivers.tags.isEmpty else { return nil }
        let isOperator =
            Self.passingOperators.contains(call.name)
            || call.closures.isEmpty && !ownOperators(named: call.name).isEmpty
        return isOperator ? call.receivers : nil
    }

    private func isPromise(_ instance: Instance) -> Bool {
        instance.wholes.contains {
            $0.isCreated && $0.type.isExternal && ($0.type.name == "Promise" || $0.type.name == "Guarantee")
        }
    }

    private func isStream(_ instance: Instance) -> Bool {
        isPromise(instance)
            || instance.wholes.contains { whole in
                whole.type.isExternal
                    && (isStream(whole.type)
                        || whole.partName.map {
                            $0 == "rx" || $0 == "reactive" || $0.hasSuffix(in: Self.memberSuffixes)
                        } == true)
            }
    }

    private func isStream(_ type: NamedType) -> Bool {
        if let known = streamTypes[ObjectIdentifier(type)] { return known }
        let isStream =
            type.name.hasSuffix(in: Self.typeSuffixes) && !type.name.hasPrefix("UI") && type.name != "DismissAction"
        streamTypes.insert(isStream, for: ObjectIdentifier(type))
        return isStream
    }

    private func channels(in value: Value) -> [Slot] {
        value.elements.compactMap { $0.object.flatMap { isStream($0) ? $0.slot("") : nil } } + value.bindings
    }

    private func send(_ value: Value, into stream: Instance) {
        let channel = stream.slot("")
        if channel.listeners.isEmpty {
            let holder = machine.runningObject.flatMap { $0.steers ? $0.slots.first { $0.value.holds(stream) } : nil }
            if let holder { stage.noteReport(holder.name, [Actual(value: value)]) } else { stage.noteRequest(value) }
        }
        machine.write(value.nonEmpty ?? [.unknown], manner: .add, to: channel)
    }

    private func subscribe(_ call: Invocation, to known: [Slot]) -> Value? {
        let isModifier = call.name == "onReceive" || call.name == "onChange"
        let source = isModifier ? call.first : call.receivers
        var streams = isModifier ? channels(in: source) : known
        if call.name == "onChange", let written = call.arguments.first?.written {
            streams = machine.watchingReads { machine.evaluate(written.expression, in: written.scope) }.slots
                .suffix(1)
        }
        if call.name == "assign" && !streams.isEmpty { return assign(streams, by: call) }
        let sinks = isModifier ? [] : call.arguments.values.objects.filter(isStream)
        let closures = call.arguments.filter { !["onError", "receiveCompletion"].contains($0.label) }.values
            .functions
        guard !sinks.isEmpty || !call.closures.isEmpty else { return nil }
        if case .object(let button, _)? = source.objects.first.flatMap(control(behind:))?.source {
            for action in sinks where action.isCreated && action.type.name.hasSuffix("Action") {
                action.button = button
            }
        }
        for table in sinks where table.partName == "items()" {
            table.contents.formUnion(closures.map(Atom.function) + (streams.isEmpty ? source.elements.known : []))
        }
        // `subscribe(with: self) { owner, value in }` passes its object first.
        let owner = call.arguments["with"].map { [Actual(value: $0)] } ?? []
        let isWeakly = call.objects.isEmpty
        let unknown = streams.nonEmpty ?? source.objects.filter { $0.type.isExternal }.map { $0.slot("") }
        let picked = source.objects.first { $0.partName == "modelSelected()" }?.contents ?? []
        let fixed = isWeakly ? source.known.filter { [$0].bindings.isEmpty } : picked
        // A body attaches its closures each time that it runs, and a method that subscribes may be called twice.
        if let slot = unknown.first, let closure = closures.first,
            case let owner = machine.runningObject.map({
                isModifier ? Likeness(of: $0.origin, 0) : Likeness(identityOf: $0)
            }),
            !stage.begin(.subscription(slot, closure.source, captures: closure.likeness, owner: owner))
        {
            closure.hasRun = true
            return isModifier || Self.sideEffects.contains(call.name) ? call.receivers : [.unknown]
        }
        listen(to: unknown, name: name(of: unknown), running: closures.first, fallback: fixed) { [unowned self] value in
            for sink in sinks { send(value, into: sink) }
            for closure in closures {
                // `onChange` may pass the old value first.
                let old = call.name == "onChange" && closure.parameterCount == 2 ? [Actual(value: [.unknown])] : []
                _ = machine.call(closure, owner + old + [Actual(value: value)], named: name(of: unknown))
            }
        }
        for closure in closures { stage.noteSubscription(closure) }
        return isModifier || Self.sideEffects.contains(call.name) ? call.receivers : [.unknown]
    }

    /// `assign(to: &$route)` and `assign(to: \.route, on: self)`. Mere data is not worth passing on.
    private func assign(_ streams: [Slot], by call: Invocation) -> Value {
        var targets = call.first.bindings
        if case .keyPath(_, let name) = call.first.first {
            targets = (call.arguments["on"]?.objects ?? []).flatMap { machine.bindings(to: name, of: $0) }
        }
        for stream in streams {
            stage.listen(to: stream) { [unowned self] change in
                guard change.value.carriesRoutes || change.value == [.boolean(true)] else { return }
                for slot in targets { machine.write(change.value, manner: .replace, to: slot) }
            }
        }
        return [.unknown]
    }

    /// Where nothing is ever seen to send, the work runs once on behalf of whatever holds the stream.
    private func listen(
        to streams: [Slot], name: String?, running closure: Callable? = nil, fallback: Value = [],
        _ work: @escaping (Value) -> Void
    ) {
        let callable = Callable(
            .builtIn {
                work($0.first?.value.nonEmpty ?? fallback.nonEmpty ?? [.unknown])
                return []
            }, birth: machine.context, around: closure)
        let caller = machine.runningObject
        // A screen that only keeps up with a service has no move to make when another screen uses that.
        let mayMove =
            machine.context.actor == .app || stage.isLaunching
            || caller.map { index.reach(of: $0.type).contains(.moves) } ?? true
        for stream in streams
        where mayMove || !stream.owner.wholes.contains(where: { $0.isShared || $0.birth.isShared }) {
            stage.listen(to: stream) { [unowned self] change in
                machine.scoped {
                    if let hearer = caller.flatMap({ screen(of: $0, hearing: stream) }) {
                        machine.context.cause = Cause(.screen(hearer), trigger: name)
                    }
                    _ = machine.call(callable, [Actual(value: change.value)])
                }
            }
        }
        if let table = streams.first, table.owner.partName == "itemSelected", let screen = machine.context.actor.screen
        {
            stage.tapRows(of: screen) { [unowned self] in _ = machine.call(callable, [Actual(value: $0)]) }
        }
        let source = streams.first?.owner
        let isLoose = source.map { $0.wholes.allSatisfy { $0.type.isExternal && !$0.isCreated } } ?? true
        stage.escape(
            callable, into: isLoose && caller?.steers != true ? caller ?? source : source, name: name,
            control: source.flatMap(control(behind:)))
    }

    /// What a screen's model does as a service changes is that screen's doing, whichever screen changed the service.
    private func screen(of model: Instance, hearing stream: Slot) -> Instance? {
        guard machine.context.link == nil, stage.role(of: model) == .other, !model.isShared, model.screens.isEmpty,
            stream.owner.wholes.contains(where: { $0.isShared || $0.birth.isShared }),
            let home = stage.home(of: model), home.birth.cause.origin != .entry,
            let tapped = machine.context.cause.screen, home.type !== tapped.type
        else { return nil }
        return home
    }

    /// The button or the row whose taps a stream such as `button.rx.tap` carries.
    private func control(behind stream: Instance) -> Control? {
        let names = stream.wholes.compactMap(\.partName)
        if names.contains(where: { $0.hasPrefix("modelSelected") || $0 == "itemSelected" }) {
            return Control(.row(Control.Row(screen: stream.birth.actor.screen, source: stream.birth.actor.screen)))
        }
        let tap = stream.wholes.first { part in
            part.partName?.words.contains { word in Self.tapWords.contains { word.hasPrefix($0) } } == true
                && (["rx", "reactive"].contains(part.whole?.partName)
                    || part.partName?.hasSuffix(in: ["Publisher", "Publisher()"]) == true)
                || part.partName == "publisher()" && part.whole.map { index.isButton($0.type) } == true
        }
        return tap?.wholes.dropFirst().first { $0.partName != "rx" && $0.partName != "reactive" }.map {
            Control(.object($0))
        }
    }

    /// The property in which a stream is kept, or else the member that it came from.
    private func name(of streams: [Slot]) -> String? {
        guard let stream = streams.first else { return nil }
        if !stream.name.isEmpty { return stream.name }
        let names = stream.owner.wholes.compactMap(\.partName).filter {
            !["", "rx", "tap"].contains($0) && !$0.hasSuffix(")")
        }
        return names.first ?? stream.owner.wholes.compactMap(\.keptAs).first
    }
}
