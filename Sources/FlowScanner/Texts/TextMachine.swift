/// Works out what an expression says, by running the code that a simulation left out as of no use to navigation.
///
/// It runs on that simulation's objects and changes them, so all else must have been read off them before.
final class TextMachine {
    /// A text that takes more steps than this is not fixed.
    private static let steps: Int = 5_000

    let index: SymbolIndex
    /// The cases that the move in question has taken unknown values to be.
    private(set) var assumptions: [Assumptions] = []
    /// The file of the code that a query starts in.
    private(set) var file: SourceFile?
    var calledClosures: Set<Callable> = []
    /// In this query.
    var viewsRead: Int = 0
    /// What this query has worked out again; `nil` while that is under way.
    var revised: [Place: Value?] = [:]
    /// While a cell is being made: the cases that its item is, and the texts that are put into it.
    private(set) var items: [Control.Item]?
    var hasUsedItem: Bool = false
    /// Counts the times that a value was taken to be a row's item.
    var narrowings: Int = 0
    /// What properties came to for one row, whatever its item. The next rows read the same lists.
    var ofAllRows: [RowProperty: Value] = [:]
    var written: [(value: Value, guards: Guard?)] = []
    private(set) var viewBeingSetUp: Instance?
    /// Set while a screen is being sketched.
    var sitting: Sitting?
    private(set) lazy var machine: Machine = {
        let world = TextWorld(texts: self)
        let machine = Machine(index: index, policy: TextPolicy(texts: self), outside: world, observer: world)
        (machine.keepsHistory, machine.limits.describesObjects) = (false, true)
        return machine
    }()

    /// It keeps its scope, whose address would else be taken for that of a later call.
    enum Place: Hashable {
        case variable(Int, of: Scope)
        case property(Slot)
    }

    struct RowProperty: Hashable {
        let slot: Slot
        let itemTypes: [NamedType?]
    }

    init(_ index: SymbolIndex) { self.index = index }

    func query<Result>(assuming assumptions: [Assumptions] = [], in file: SourceFile? = nil, _ work: () -> Result)
        -> Result
    {
        (self.assumptions, machine.calls, machine.limits.steps, calledClosures) = (
            assumptions, CallState(), Self.steps, []
        )
        (revised, self.file, viewsRead) = ([:], file, 0)
        machine.heap.freeUnused()
        return machine.event(work)
    }

    /// The texts that `work` puts into a cell, where the row's item is of those cases.
    func filling(cellFor items: [Control.Item], _ work: () -> Void) -> [(value: Value, guards: Guard?)] {
        var assumed = Assumptions()
        for item in items.reversed() { if let type = item.type { assumed.note([item.name], of: type) } }
        (self.items, written, hasUsedItem) = (items, [], false)
        defer { self.items = nil }
        query(assuming: [assumed]) {
            machine.limits.steps = Self.steps * 4
            work()
        }
        return written
    }

    /// Makes the calls that the simulation has postponed.
    func finishSettingUp(_ view: Instance) {
        guard let calls = view.postponedCalls.nonEmpty else { return }
        let outer = viewBeingSetUp
        (view.postponedCalls, viewBeingSetUp) = ([], view)
        defer { viewBeingSetUp = outer }
        if !view.type.isExternal { machine.initialize(view) }
        for call in calls {
            let arguments = call.arguments.map {
                Actual(label: $0.label, value: value(of: $0), isTrailing: $0.isTrailing)
            }
            let helpers = ViewSetUp(index: index).helpers(for: call, of: view)
            guard let helper = machine.select(from: helpers, for: arguments).first else { continue }
            _ = machine.invoke(helper, on: .object(view), arguments)
        }
    }

    /// What an argument is, now that more code may run.
    func value(of argument: Actual) -> Value {
        guard let written = argument.written, !isSettled(argument.value) else { return narrowed(argument.value) }
        return narrowed(machine.evaluate(written.expression, in: written.scope))
    }

    /// Whether running more code could not say more of it.
    func isSettled(_ value: Value) -> Bool {
        !value.isEmpty
            && value.allSatisfy { atom in
                switch atom {
                case .text, .boolean, .number, .function, .type, .binding, .nothing, .keyPath, .selector: true
                case .object(let object): object.type.keyword == .enum || object.isCreated && !object.type.isExternal
                case .tagged(let tagged):
                    tagged.type.map { index.members(named: tagged.name, of: $0).enumCase != nil } ?? false
                case .list(let list): list.isEmpty || list.items.isExact && isSettled(list.contents)
                case .data(let data): !data.isPartial
                case .unknown, .lacking: false
                }
            }
    }

    /// With the assumed case in place of an unknown value of its enum.
    func narrowed(_ value: Value) -> Value {
        for type in value.compactMap(machine.type(of:)) where type.keyword == .enum && !value.contains(.type(type)) {
            guard let name = assumptions.firstResult({ $0.onlyCase(of: type) }), value.tags.count != 1 else {
                continue
            }
            narrowings += 1
            return [.tagged(value.tags.first { $0.name == name } ?? Tagged(name: name, type: type))]
        }
        return value
    }
}

/// Runs what gives a value, and what sets a view up.
private struct TextPolicy: CodePolicy {
    unowned let texts: TextMachine

    private var index: SymbolIndex { texts.index }

    func mayEnter(_ instance: Instance, with arguments: [Actual], for member: String?) -> Bool { true }

    func mayEnter(_ type: NamedType, with arguments: [Actual], for member: String?) -> Bool {
        !type.isExternal || index.listings[type.name] != nil
    }

    func result(ofSkipping method: Method, on receiver: Atom?, _ arguments: [Actual]) -> Value? {
        if method.declaration.givesStyle { return [.unknown] }
        // A helper of `String` passes its attributed string on to a helper of the same name.
        if let receiver, case .text = receiver, texts.machine.isRunning(method.declaration) {
            return Localization(texts: texts).restyled(receiver, by: method.declaration.name, arguments)
        }
        let isOfView =
            receiver?.object.map { index.isUIKitView($0.type) || texts.viewBeingSetUp === $0 } ?? false
            || texts.items != nil && texts.written.count < 4 || texts.sitting?.runs(on: receiver) == true
        return method.declaration.result != nil || method.declaration.name == "init" || isOfView
            || method.declaration.modifiers.contains(.mutating) ? nil : []
    }

    func runsInitializer(of instance: Instance) -> Bool {
        instance.isCreated && !instance.type.isExternal && !instance.hasUnknownArguments
            || index.isUIKitView(instance.type) && !instance.type.isExternal
    }

    func runsSetters(of slot: Slot) -> Bool {
        index.isUIKitView(slot.owner.type) || texts.sitting?.runs(on: .object(slot.owner)) == true
    }

    func run(_ function: Function, in scope: Scope, _ body: () -> Value) -> Value { body() }
    func isLoss(skipping function: Function, given values: Value, in frame: Frame) -> Bool { false }
}
