/// Combine's and RxSwift's streams: what they pass on, and what their subscriptions keep.
struct Pipelines {
    /// In what `.rx` gives, the object that it extends.
    static let rxCell: String = "its base"
    /// In a stream from `.rx`, that object. The stream completes when it is freed.
    static let senderCell: String = "its sender"
    /// What a subscription keeps: its closures, those of its operators, and the object that it assigns to.
    static let keptCell: String = "its closures"
    /// The property or the call that a stream comes from.
    static let nameCell: String = "its name"
    static let bagCell: String = "its subscriptions"

    /// Publishers that complete, at which a subscription lets go of its closures.
    static let finite: QuickSet<String> = ["Future", "Just", "Deferred", "Empty", "Fail", "Record"]

    /// RxSwift's types that say nothing of where a stream comes from, or of whether it ends.
    static let vague: QuickSet<String> = [
        "Observable", "Driver", "Signal", "Single", "Maybe", "Completable", "ControlEvent",
    ]

    private static let ending: QuickSet<String> = [
        "first", "take", "prefix", "single", "asSingle", "takeUntil", "takeWhile", "timeout",
    ]
    private static let passing: QuickSet<String> = [
        "receive", "eraseToAnyPublisher", "removeDuplicates", "debounce", "throttle", "delay", "share", "dropFirst",
        "asObservable", "asDriver", "asSignal", "asObserver", "observe", "observeOn", "subscribeOn", "skip",
        "distinctUntilChanged", "startWith", "prepend", "autoconnect", "merge", "amb", "replaceError", "retry",
        "catchAndReturn", "catchErrorJustReturn", "handleEvents", "do", "filter", "withUnretained",
    ]
    private static let changing: QuickSet<String> = [
        "map", "compactMap", "tryMap", "flatMap", "flatMapLatest", "combineLatest", "CombineLatest", "zip",
        "withLatestFrom", "scan",
    ]
    private static let subscribing: QuickSet<String> = ["sink", "subscribe", "bind", "drive", "emit", "assign"]
    private static let lasting: QuickSet<String> = ["publisher", "publish", "interval", "notifications"]
    private static let valueLabels: Set<String?> = [nil, "receiveValue", "onNext", "onSuccess"]

    private enum Cell {
        static let name: String = "its operator"
        static let arguments: String = "its arguments"
        static let sources: String = "its sources"
        static let downstream: String = "its downstream"
    }

    let runner: Runner

    private var memory: Memory { runner.memory }

    func call(_ name: String, on receiver: Datum, _ arguments: [Passed]) -> Datum? {
        let stream = receiver.thing.flatMap { $0.isOpaque ? $0 : nil }
        if stream?[Self.rxCell] != nil || Self.lasting.contains(name) {
            let source = runner.make(.opaque, marks: [.foreign, .endless])
            memory.set(Self.nameCell, of: source, to: .text(name), .weak)
            if let sender = stream?[Self.rxCell] { memory.set(Self.senderCell, of: source, to: sender, .weak) }
            return .thing(source)
        }
        if case .type = receiver, ["merge", "combineLatest", "zip", "amb"].contains(name) {
            // A lone argument is a collection, whose own `map` has kept no closure.
            let isOfUnknownStreams =
                arguments.count { $0.value.function == nil } == 1 && arguments.firstValue.items == nil
            return step(name, after: isOfUnknownStreams ? [] : arguments.things.filter(\.isOpaque), arguments)
        }
        guard let stream else { return nil }
        switch name {
        case "send", "onNext", "accept":
            if arguments.first?.label == "completion" { return .unknown }
            if stream.marks.contains(.outward) { runner.happenings.wentOutward = true }
            emit(arguments.firstValue, from: stream)
        case "store", "disposed", "addDisposableTo":
            guard let bag = arguments.firstValue.thing else { return .unknown }
            memory.append(receiver, to: Self.bagCell, of: bag, .strong, at: runner.place)
        case "cancel" where stream[Self.keptCell] != nil, "dispose":
            memory.set(Self.keptCell, of: stream, to: .nothing, .strong)
        // Key-value observing.
        case "observe" where !arguments.functions.isEmpty: return subscribe(name, to: stream, arguments)
        case "subscribe" where arguments.first?.label == "on": return step("subscribeOn", after: [stream], arguments)
        case _ where Self.subscribing.contains(name): return subscribe(name, to: stream, arguments)
        case _ where Self.passing.contains(name) || Self.changing.contains(name) || Self.ending.contains(name):
            let joins = ["merge", "combineLatest", "zip", "amb"].contains(name)
            return step(name, after: [stream] + (joins ? arguments.things.filter(\.isOpaque) : []), arguments)
        default: return nil
        }
        return .unknown
    }

    /// A Combine subscription ends when it is let go of, and one of RxSwift's when its bag is.
    func cancel(_ dropped: [Thing]) {
        let cancellables = dropped.filter { ["sink", "assign"].contains($0[Cell.name]?.text) }
        for thing in cancellables + dropped.flatMap({ $0[Self.bagCell]?.things ?? [] })
        where thing[Self.keptCell] != nil {
            memory.set(Self.keptCell, of: thing, to: .nothing, .strong)
        }
    }

    /// Whether all its streams come from controls that it does not keep, and so complete when those are freed.
    func endsWithItsControls(_ subscription: Thing) -> Bool {
        let senders = sources(of: subscription).map { $0[Self.senderCell]?.thing }
        guard !senders.isEmpty, senders.allSatisfy({ $0?.marks.contains(.foreign) == false }) else { return false }
        return !senders.compactMap(\.self).contains(where: StrongWays(from: [subscription]).contains)
    }

    func emit(_ value: Datum, from stream: Thing, depth: Int = 0) {
        guard depth < Runner.deepestCall else { return }
        for next in stream[Cell.downstream]?.things ?? [] where runner.step() {
            if let passed = receive(value, in: next) { emit(passed, from: next, depth: depth + 1) }
        }
    }

    /// What the step passes on, if anything.
    private func receive(_ value: Datum, in step: Thing) -> Datum? {
        guard let name = step[Cell.name]?.text, case .tuple(let arguments) = step[Cell.arguments] else { return value }
        func apply(_ function: Thing) -> Datum {
            runner.call(
                .thing(function), (arguments["with"].map { [Passed(value: $0)] } ?? []) + [Passed(value: value)])
        }
        switch name {
        case "filter": return arguments.functions.first.map(apply)?.flag == false ? nil : value
        case "withUnretained": return .tuple([Passed(value: arguments.firstValue), Passed(value: value)])
        case "handleEvents", "do":
            for function in arguments.functions { _ = apply(function) }
            return value
        case _ where Self.changing.contains(name):
            let result = arguments.functions.first.map(apply) ?? .unknown
            guard name.hasPrefix("flatMap"), let inner = result.thing, inner.isOpaque else {
                return name == "compactMap" && result.isNothing ? nil : result
            }
            for next in step[Cell.downstream]?.things ?? [] { connect(inner, to: next) }
            awaitSources(of: inner)
            return nil
        case _ where Self.subscribing.contains(name) || !arguments.functions.isEmpty && name == "observe":
            guard step[Self.keptCell]?.isNothing == false else { return nil }
            for function in arguments.filter({ Self.valueLabels.contains($0.label) }).functions.suffix(1) {
                _ = apply(function)
            }
            return value
        default: return value
        }
    }

    private func step(_ name: String, after upstream: [Thing], _ arguments: [Passed]) -> Datum {
        let mayEnd = Self.ending.contains(name) || upstream.allSatisfy { $0.marks.contains(.mayEnd) }
        let isEndless = !mayEnd && upstream.contains { $0.marks.contains(.endless) }
        let step = runner.make(.opaque, marks: [.mayBeAbsent, mayEnd ? .mayEnd : isEndless ? .endless : []])
        let kept =
            upstream.flatMap { $0[Self.keptCell]?.things ?? [] } + arguments.functions
            // A library's overload with more arguments may hold its object weakly.
            + (name == "assign" && arguments.count == 2 ? arguments["on"]?.things ?? [] : [])
        memory.set(Cell.name, of: step, to: .text(name), .weak)
        memory.set(Cell.arguments, of: step, to: .tuple(arguments), .weak)
        memory.set(Cell.sources, of: step, to: Datum(upstream.flatMap(sources)), .weak)
        // Until something subscribes, it may be a collection, whose closures are not kept.
        memory.set(Self.keptCell, of: step, to: Datum(kept), .unknown, at: runner.place)
        for source in upstream { connect(source, to: step) }
        return .thing(step)
    }

    private func subscribe(_ name: String, to stream: Thing, _ arguments: [Passed]) -> Datum {
        let result = step(name, after: [stream], arguments)
        guard let subscription = result.thing else { return result }
        memory.mark(subscription, .mayBeAbsent, false)
        if !subscription.marks.contains(.mayEnd), let kept = subscription[Self.keptCell] {
            memory.set(Self.keptCell, of: subscription, to: kept, .strong, at: runner.place)
        }
        // `assign(to: &$name)` gives nothing back: the published property keeps the subscription.
        if name == "assign", arguments.count == 1, let published = arguments["to"]?.thing {
            memory.append(result, to: Self.bagCell, of: published, .strong, at: runner.place)
        }
        for observer in arguments.things where observer.isOpaque { connect(subscription, to: observer) }
        for other in arguments where !Self.valueLabels.contains(other.label) {
            UnseenCode(runner: runner).expect(other.value)
        }
        awaitSources(of: stream, for: arguments.functions.last)
        return result
    }

    private func sources(of stream: Thing) -> [Thing] { stream[Cell.sources]?.things ?? [stream] }

    private func awaitSources(of stream: Thing, for subscriber: Thing? = nil) {
        for source in sources(of: stream) { Handler(in: runner, stream: source, subscriber: subscriber) }
    }

    private func connect(_ stream: Thing, to next: Thing) {
        memory.append(.thing(next), to: Cell.downstream, of: stream, .unknown, at: nil)
    }
}
