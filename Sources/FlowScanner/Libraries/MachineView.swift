/// What a library model may ask of the machine: to run the app's code, and to read, write and make values.
struct MachineView {
    private unowned let machine: Machine

    init(_ machine: Machine) { self.machine = machine }

    var context: Context {
        get { machine.context }
        nonmutating set { machine.context = newValue }
    }

    var runningObject: Instance? { machine.calls.stack.last?.scope.frame.receiver?.object }
    var isExhausted: Bool { machine.isExhausted }

    func scoped<Result>(_ work: () -> Result) -> Result { machine.scoped(work) }
    func within<Result>(_ context: Context, _ work: () -> Result) -> Result { machine.within(context, work) }
    func atAnyTime<Result>(_ work: () -> Result) -> Result { machine.atAnyTime(work) }
    func acting(as object: Instance, _ work: () -> Void) { machine.acting(as: object, work) }
    func move(to line: Int, in frame: Frame) { machine.move(to: line, in: frame) }
    func spend(steps: Int) { machine.calls.steps += steps }
    func countCallsAnew() { machine.calls.countCallsAnew() }
    func cutOff(_ reason: String) { machine.cutOff(reason) }

    // MARK: Running code

    func evaluate(_ expression: Expression, in scope: Scope) -> Value { machine.evaluate(expression, in: scope) }
    func call(_ value: Value, _ arguments: [Actual]) -> Value { machine.call(value, arguments) }
    func call(_ callable: Callable, _ arguments: [Actual], named name: String? = nil) -> Value {
        machine.call(callable, arguments, named: name)
    }
    @discardableResult
    func runClosures(in arguments: [Actual], with value: Value) -> Value {
        machine.runClosures(in: arguments, with: value)
    }
    /// As `ForEach` does with the data in its first argument, if that is no closure.
    func runClosures(forEachElementIn arguments: [Actual]) -> Value {
        guard let data = arguments.first, data.label == nil, !data.value.isCallable, data.value.bindings.isEmpty else {
            return machine.runClosures(in: arguments, with: [])
        }
        var views: Value = []
        machine.forEach(of: machine.sequence(of: data.value)) { element, _ in
            views += machine.runClosures(in: Array(arguments.dropFirst()), with: element)
            return true
        }
        return views
    }
    func callOnElements(_ call: Invocation) -> Value? { machine.callOnElements(call) }
    func send(_ name: String, to receivers: Value, _ arguments: [Actual]) -> Value {
        machine.send(name, to: receivers, arguments)
    }
    func sendOutside(_ call: Invocation) -> Value { machine.sendOutside(call) }
    func hasRunWhole(_ function: Function) -> Bool { machine.calls.hasRunWhole(function) }
    func isRunning(_ function: Function) -> Bool { machine.isRunning(function) }
    func select(from methods: [Method], for arguments: [Actual]) -> [Method] {
        machine.select(from: methods, for: arguments)
    }
    func invoke(_ method: Method, on receiver: Atom, _ arguments: [Actual]?) -> Value {
        machine.invoke(method, on: receiver, arguments)
    }
    func construct(_ type: NamedType, _ arguments: [Actual]) -> Value { machine.construct(type, arguments) }
    func initialize(_ instance: Instance) { machine.initialize(instance) }

    // MARK: Properties

    func field(named name: String, of instance: Instance) -> Field? { machine.field(named: name, of: instance) }
    func slot(for field: Field, of holder: Instance) -> Slot { machine.slot(for: field, of: holder) }
    func temporarySlot(holding value: Value) -> Slot { machine.temporarySlot(holding: value) }
    func read(_ name: String, of value: Value) -> Value { machine.read(name, of: value) }
    func read(_ field: Field, of holder: Instance) -> Value { machine.read(field, of: holder) }
    func read(_ slot: Slot) -> Value { machine.read(slot) }
    func watchingReads<Result>(_ work: () -> Result) -> (result: Result, slots: [Slot]) { machine.watchingReads(work) }
    func bindings(to name: String, of instance: Instance) -> [Slot] {
        machine.bindings(to: name, of: instance).bindings
    }
    func store(_ value: Value, in slot: Slot) { machine.store(value, in: slot) }
    func write(_ value: Value, manner: WriteManner, to slot: Slot) {
        machine.write(Update(manner, news: value, leaving: manner == .replace ? value : nil), to: slot)
    }

    // MARK: Values

    func makeInstance(of type: NamedType, _ provenance: Instance.Provenance) -> Instance {
        machine.makeInstance(of: type, provenance)
    }
    func part(_ name: String, of whole: Instance, type: NamedType? = nil) -> Value {
        machine.part(name, of: whole, type: type)
    }
    func assume(_ type: NamedType, isFresh: Bool = false) -> Value { machine.assume(type, isFresh: isFresh) }
    func assume(_ reference: TypeReference, in frame: Frame) -> Value { machine.assume(reference, in: frame) }
    func resolve(_ name: String, in frame: Frame) -> NamedType { machine.resolve(name, in: frame) }
    func coerce(_ value: Value, to type: TypeReference?, in frame: Frame) -> Value {
        machine.coerce(value, to: type, in: frame)
    }
    func type(of atom: Atom) -> NamedType? { machine.type(of: atom) }
    func equality(_ left: Value, _ right: Value) -> Truth { machine.equality(left, right) }
}
