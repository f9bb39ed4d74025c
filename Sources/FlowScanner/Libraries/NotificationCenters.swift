/// `NotificationCenter`, as far as it carries a link or a tap to the code that opens a screen.
///
/// Any other notification is left as an event of its observer's, since it seldom stands for one thing that the user did.
final class NotificationCenters: LibraryModel {
    /// The calls that give a stream of notifications, with the label of the name.
    private static let streams: [String: String?] = ["publisher": "for", "notifications": "named", "notification": nil]

    let stage: Stage
    private lazy var center: Instance = machine.makeInstance(of: index.unknownType, .assumed)

    init(_ stage: Stage) { self.stage = stage }

    func respond(to call: Invocation) -> Value? {
        if let label = Self.streams[call.name], let given = call.arguments.first, given.label == label,
            call.objects.contains(where: {
                $0.partName == "default" || $0.whole?.partName == "default" || $0.type.name == "NotificationCenter"
            }),
            let name = name(of: given)
        {
            let stream = machine.makeInstance(of: index.external("Stream"), .part(of: center, name: call.name))
            stage.listen(to: center.slot(name)) { [unowned self] in
                machine.write($0.value, manner: .add, to: stream.slot(""))
            }
            return [.object(stream)]
        }
        if call.name == "post", let whole = call.first.objects.first, whole.type.name == "Notification",
            !whole.arguments.isEmpty
        {
            return respond(to: Invocation(name: call.name, receivers: call.receivers, arguments: whole.arguments))
        }
        guard call.name == "post" || call.name == "addObserver",
            let name = call.arguments.first(where: { $0.label == "name" || $0.label == "forName" }).flatMap(name(of:))
        else { return nil }
        if call.name == "post" {
            if machine.context.link != nil || machine.context.cause.control != nil {
                let object = call.arguments.first { $0.label == "object" }?.value
                let info = call.arguments.first { $0.label == "userInfo" }?.value
                let notification = Value(tuple: [("object", object ?? [.nothing]), ("userInfo", info ?? [.nothing])])
                machine.write(notification, manner: .add, to: center.slot(name))
            }
            return nil
        }
        var observers = call.closures
        for case .selector(let selector) in call.arguments.values {
            observers += call.first.map { Callable(.method(of: $0, name: selector), birth: machine.context) }
        }
        guard let first = observers.first,
            stage.begin(
                .callback(
                    first.source, name: name, trigger: nil, sender: nil,
                    captures: call.first.objects.first.map { Likeness(identityOf: $0.type) } ?? .none))
        else { return nil }
        stage.listen(to: center.slot(name)) { [unowned self] change in
            // A copy leaves the observer to be run for other posts too, as an event of its own.
            for observer in observers {
                _ = machine.call(change.context.link == nil ? observer.copy() : observer, [Actual(value: change.value)])
            }
        }
        return nil
    }

    /// By its text where the call spells that out, and else by the member that stands for it.
    private func name(of given: Actual) -> String? {
        // Each type that adopts a protocol has a name of its own.
        if let (expression, scope) = given.written, case .member(let base?, let member) = expression,
            let type = machine.evaluate(base, in: scope).types.first, !type.isExternal,
            index.lineage(of: type).contains(where: {
                $0.keyword == .protocol && !index.members(named: member, of: $0).isEmpty
            })
        {
            return type.keyword == .protocol ? nil : "\(type.name).\(member)"
        }
        let written = given.firstWritten?.expression
        if case .call(_, let arguments, _) = written, case .text(let text) = arguments.first?.value { return text }
        return (given.value.count == 1 ? given.value.tags.first?.name : nil) ?? written?.lastName
    }
}
