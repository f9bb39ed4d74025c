/// Something that the app has set up to happen later. It is kept as a thing, so that undoing forgets it.
struct Handler {
    private enum Cell: String {
        case function, target, action, stream, subscriber, alert, notification, watches
    }

    let thing: Thing

    /// A closure that was handed to code which is not run.
    var function: Thing? { self[.function]?.thing }
    var target: Thing? { self[.target]?.thing }
    var action: String? { self[.action]?.selector }
    /// A stream that has a subscriber.
    var stream: Thing? { self[.stream]?.thing }
    /// The closure at the end of the stream.
    var subscriber: Thing? { self[.subscriber]?.thing }
    /// The alert that closes before it runs.
    var alert: Thing? { self[.alert]?.thing }
    var notification: Datum? { self[.notification] }

    var isPlainClosure: Bool { function != nil && alert == nil }

    /// Whether it may be set off by a screen's going away, with no action of the user's: SwiftUI's `onDisappear`, or a
    /// stream of UIKit's own callbacks.
    var watchesScreens: Bool {
        self[.watches] != nil || stream?[Pipelines.nameCell]?.text.map(Self.namesScreenEvent) == true
    }

    static func namesScreenEvent(_ name: String) -> Bool {
        let words = [
            "disappear", "deallocated", "deallocating", "deinit", "dismiss", "dismissed", "pop", "popped", "show",
            "move", "invoked", "message", "lifetime",
        ]
        return name.words.contains(where: words.contains)
    }

    init(_ thing: Thing) { self.thing = thing }

    @discardableResult
    init(
        in runner: Runner, function: Thing? = nil, target: Thing? = nil, action: String? = nil, stream: Thing? = nil,
        subscriber: Thing? = nil, alert: Thing? = nil, notification: Datum? = nil, watches: Bool = false
    ) {
        thing = runner.memory.make(.variable, runner.index.unknownType, at: runner.place, by: runner.actor, marks: [])
        let values: [(Cell, Datum?)] = [
            (.function, function.map(Datum.thing)), (.target, target.map(Datum.thing)),
            (.action, action.map(Datum.selector)),
            (.stream, stream.map(Datum.thing)), (.alert, alert.map(Datum.thing)), (.notification, notification),
            (.subscriber, subscriber.map(Datum.thing)), (.watches, watches ? .flag(true) : nil),
        ]
        thing.cells = values.compactMap { cell, value in
            value.map { Thing.Cell(name: cell.rawValue, value: $0, strength: .weak) }
        }
        runner.memory.add(thing, to: .handlers)
    }

    func fire(in runner: Runner) {
        runner.sponsor = thing.maker
        if let alert { runner.screens.dismiss(alert) }
        if let stream { Pipelines(runner: runner).emit(.unknown, from: stream) }
        if let function { _ = runner.call(.thing(function), []) }
        guard let target, let action, !target.marks.contains(.freed) else { return }
        let methods = runner.index.members(named: action, of: target.type).methods
        guard let method = methods.first(where: { $0.declaration.modifiers.contains(.exposed) }) ?? methods.first else {
            return
        }
        _ = runner.invoke(method, on: .thing(target), runner.standIns(for: method))
    }

    private subscript(cell: Cell) -> Datum? { thing[cell.rawValue] }
}
