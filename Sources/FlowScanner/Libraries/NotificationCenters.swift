/// `NotificationCenter`, as far as it carries a link to the code that opens its screen.
///
/// Any other notification is left as an event of its observer's, since it seldom stands for one tap.
final class NotificationCenters: LibraryModel {
    let stage: Stage
    private lazy var center: Instance = machine.makeInstance(of: index.unknownType, .assumed)

    init(_ stage: Stage) { self.stage = stage }

    func respond(to call: Invocation) -> Value? {
        guard call.name == "post" || call.name == "addObserver",
            let name = call.arguments.first(where: { $0.label == "name" || $0.label == "forName" })?.written?.expression
                .lastName
        else { return nil }
        if call.name == "post" {
            if machine.context.link != nil { machine.write([.unknown], manner: .add, to: center.slot(name)) }
            return nil
        }
        var observers = call.closures
        for case .selector(let selector) in call.arguments.values {
            observers += call.first.map { Callable(.method(of: $0, name: selector), birth: machine.context) }
        }
        guard let first = observers.first,
            stage.begin(
                .callback(first.source, name: name, trigger: nil, sender: call.first.objects.first?.origin, routes: []))
        else { return nil }
        stage.listen(to: center.slot(name)) { [unowned self] change in
            for observer in observers { _ = machine.call(observer, [Actual(value: change.value)]) }
        }
        return nil
    }
}
