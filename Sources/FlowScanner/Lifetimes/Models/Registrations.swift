/// Timers and notification blocks, which the system keeps until it is told to stop.
struct Registrations {
    /// Each counts as a property of the object that set it up, so that holding that object closes a loop.
    enum Kind: String, CaseIterable {
        case timer = "a repeating timer"
        case observer = "a notification block"

        /// The call that ends one.
        var ending: String { self == .timer ? "invalidate" : "removeObserver" }
    }

    private static let kept: String = "its block"
    private static let kindCell: String = "its kind"

    /// What the thing is the token of.
    static func kind(of thing: Thing) -> Kind? { thing[kindCell]?.text.flatMap(Kind.init) }

    let runner: Runner

    func call(_ name: String, on receiver: Datum, _ arguments: [Passed]) -> Datum? {
        let typeName: String? = if case .type(let type) = receiver { type.name } else { nil }
        switch (name, typeName) {
        case ("scheduledTimer", _), ("init", "Timer"), ("init", "CADisplayLink"):
            guard typeName == "CADisplayLink" || arguments["repeats"]?.flag == true else {
                for argument in arguments { runner.memory.escape(argument.value) }
                return nil
            }
            return register(.timer, arguments)
        case ("addObserver", _) where arguments.first?.label == "forName": return register(.observer, arguments)
        case ("addObserver", _):
            guard let action = arguments["selector"]?.selector else { return nil }
            Handler(in: runner, target: arguments.firstValue.thing, action: action, notification: arguments["name"])
        case ("post", _) where receiver.thing?.type.name == "NotificationCenter":
            let handlers = runner.memory[.handlers].map(Handler.init)
            for handler in handlers where handler.notification?.equals(arguments.firstValue) == true {
                runner.later(unlessUnderWay: handler.thing) { [runner] in handler.fire(in: runner) }
            }
        case ("invalidate", _): end(receiver.thing)
        case ("removeObserver", _): end(arguments.firstValue.thing)
        default: return nil
        }
        return .unknown
    }

    private func register(_ kind: Kind, _ arguments: [Passed]) -> Datum {
        let token = runner.make(.opaque)
        let (block, target) = (arguments.functions.first, arguments["target"]?.thing)
        runner.memory.set(Self.kept, of: token, to: Datum(block ?? target), .strong, at: runner.place)
        runner.memory.set(Self.kindCell, of: token, to: .text(kind.rawValue), .weak)
        runner.memory.add(token, to: .escaped)
        if let owner = runner.stack.last?.receiver, owner.isAppObject {
            runner.memory.append(.thing(token), to: kind.rawValue, of: owner, .strong, at: runner.place)
        }
        Handler(
            in: runner, function: block, target: target, action: arguments["selector"]?.selector,
            notification: arguments["forName"])
        return .thing(token)
    }

    private func end(_ token: Thing?) {
        guard let token, token[Self.kept] != nil else { return }
        runner.memory.set(Self.kept, of: token, to: .nothing, .strong)
    }
}
