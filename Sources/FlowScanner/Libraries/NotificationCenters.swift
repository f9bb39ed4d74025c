/// `NotificationCenter`, as far as it carries a link or a tap to the code that opens a screen.
///
/// Any other notification is left as an event of its observer's, since it seldom stands for one thing that the user did.
final class NotificationCenters: LibraryModel {
    let stage: Stage
    private lazy var center: Instance = machine.makeInstance(of: index.unknownType, .assumed)

    init(_ stage: Stage) { self.stage = stage }

    func respond(to call: Invocation) -> Value? {
        guard call.name == "post" || call.name == "addObserver",
            let given = call.arguments.first(where: { $0.label == "name" || $0.label == "forName" }),
            let name = given.value.count == 1
                ? given.value.tags.first?.name ?? given.written?.expression.lastName
                : given.written?.expression.lastName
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
}
