/// Combine and RxSwift, as far as they carry a fixed text to a label while a screen is set up.
struct SketchStreams {
    /// What waits for a stream's values: a closure, or a property of a view.
    enum Watcher {
        case closure(Callable, source: Value)
        case property(String, of: Instance, source: Value)
    }

    private static let sends: Set<String> = ["accept", "onNext", "send"]
    private static let subscriptions: Set<String> = ["sink", "subscribe", "drive", "bind"]
    private static let passing: Set<String> = [
        "asDriver", "asObservable", "observe", "observeOn", "receive", "distinctUntilChanged", "removeDuplicates",
        "eraseToAnyPublisher",
    ]

    private var watchers: [Watcher] = []
    private var watching: Set<Callable.Source> = []

    /// `nil` where the call has no value that a sketch needs.
    mutating func respond(to call: Invocation) -> Value? {
        if call.name == "just" { return call.first }
        if Self.passing.contains(call.name), call.closures.isEmpty { return call.receivers.nonEmpty }
        if Self.sends.contains(call.name) {
            for subject in call.objects { subject.slot("").value.formUnion(call.first) }
        }
        if let (name, view) = Self.boundProperty(in: call) {
            watchers.append(.property(name, of: view, source: call.receivers))
        }
        let isGivenValues = Self.subscriptions.contains(call.name) && call.arguments.count == 1
        for closure in call.closures where watching.insert(closure.source).inserted {
            watchers.append(.closure(closure, source: isGivenValues ? call.receivers : []))
        }
        return nil
    }

    /// They are run once the set-up has ended, so that they see all that it sends.
    mutating func takeWatchers() -> [Watcher] {
        defer { (watchers, watching) = ([], []) }
        return watchers
    }

    /// The texts that have gone through a stream, or else the unknown.
    static func texts(sentBy source: Value) -> Value {
        let sent = source.gathering { atom in
            if case .binding(let slot) = atom { return slot.value }
            return atom.object.map { ($0.arguments["value"] ?? []) + ($0.existingSlot("")?.value ?? []) } ?? [atom]
        }.unwrapped.filter { $0 != .text("") }
        return sent.texts.isEmpty || sent.holdsList ? [.unknown] : sent
    }

    /// `bind(to: label.rx.text)` and `assign(to: \.text, on: label)`.
    private static func boundProperty(in call: Invocation) -> (name: String, view: Instance)? {
        if call.name == "assign", case .keyPath(_, let name) = call.first.first {
            return call.arguments["on"]?.objects.first.map { (name, $0) }
        }
        guard subscriptions.contains(call.name), let sink = call.first.objects.first, sink.whole?.partName == "rx",
            let name = sink.partName, let view = sink.whole?.whole
        else { return nil }
        return (name, view)
    }
}
