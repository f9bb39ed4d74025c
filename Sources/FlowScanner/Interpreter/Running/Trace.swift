import FlowGraph

/// The chain of calls that led to a point of a run, innermost first. A closure that escapes carries it along.
final class Trace: Identified {
    enum Code {
        case function(Function)
        /// Its initial value.
        case property(Property)
        /// Code from outside that acts for the receiver.
        case outside
    }

    /// Earlier calls seldom tell why something happened.
    private static let longest: Int = 16

    let code: Code
    let frame: Frame
    private let place: Context.Place
    private let caller: Trace?

    init(_ code: Code, in frame: Frame, calledFrom context: Context) {
        (self.code, self.frame) = (code, frame)
        (place, caller) = (context.place, context.trace)
    }

    /// The line of the caller.
    var calledAt: SourcePosition { place.position }
    var function: Function? { if case .function(let function) = code { function } else { nil } }
    var receiver: Instance? { frame.receiver?.object }

    /// Itself and its callers, as far as they ran in that event.
    func calls(in event: Int) -> some Sequence<Trace> {
        sequence(first: self, next: \.caller).lazy.prefix { $0.place.event == event }
    }

    /// Outermost first. With `inner` and `outer`, as if the first of these calls had been made where the second was.
    func notes(moving inner: Trace? = nil, to outer: Trace? = nil) -> [Finding.Note] {
        let own = sequence(first: self, next: \.caller).prefix { $0 !== inner }
        let calls = (own + (outer.map { Array(sequence(first: $0, next: \.caller)) } ?? [])).compactMap(\.note)
        return (calls.count > Self.longest ? [Finding.Note(message: "earlier calls are left out")] : [])
            + calls.prefix(Self.longest).reversed()
    }

    private var note: Finding.Note? {
        let name: String
        let line: Int
        switch code {
        case .function(let function): (name, line) = (function.name, function.line)
        case .property(let property): (name, line) = (property.name, property.line)
        case .outside: return nil
        }
        let closure = "a closure" + (frame.owner.map { " in \($0.name)" } ?? "")
        return Finding.Note(
            message: name.isEmpty ? closure : [frame.owner?.name, name].compactMap(\.self).joined(separator: "."),
            source: frame.file.position(line))
    }
}

extension Context {
    /// The calls of its own event, innermost first.
    var calls: [Trace] { trace.map { Array($0.calls(in: event)) } ?? [] }
}
