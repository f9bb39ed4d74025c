import FlowGraph

/// The exploration of an app: one machine with one heap, and all that has been seen so far.
final class Simulation {
    private static let stepsOfAnEvent: Int = 400_000
    private static let stepsOfAText: Int = 2_000
    private static let stepsOfAHurriedEvent: Int = 60_000
    /// An app may take this many, and more for each type of screen, before the scan hurries.
    private static let stepsOfAnApp: Int = 800_000
    private static let stepsForEachScreen: Int = 6_000

    static let spent: String = "the app has more events than there are steps for"

    let index: SymbolIndex
    let options: ScanOptions
    let record: Record = Record()
    let agenda: Agenda = Agenda()
    let history: Repeats.History = Repeats.History()
    let echoes: Echoes.History = Echoes.History()
    private(set) lazy var machine: Machine = Machine(
        index: index, policy: Relevance(simulation: self), outside: OutsideWorld(simulation: self),
        observer: Observer(simulation: self))
    private(set) lazy var libraries: [any LibraryModel] = Libraries.models(on: Stage(self))
    /// The latest object of each of the app's types, which stands in where one is injected.
    var latest: [NamedType: Instance] = [:]
    /// The types of the first arguments that each generic type was made with. One with several has no stand-in.
    var specializations: [NamedType: Set<NamedType>] = [:]
    private var isRunning: Bool = false
    /// A text is being worked out, so no code is left out.
    private(set) var isSpellingOut: Bool = false

    init(index: SymbolIndex, options: ScanOptions) { (self.index, self.options) = (index, options) }

    var placer: Placer { Placer(simulation: self) }

    /// In a hurry a screen is not explored again for other wiring, and code that has run is not run for its other branches.
    var isHurried: Bool { machine.calls.steps > stepsOfTheApp }

    /// Then only the first visit to each screen is made, with its controls.
    var isSpent: Bool { machine.calls.steps > 2 * stepsOfTheApp }

    private var stepsOfTheApp: Int { Self.stepsOfAnApp + Self.stepsForEachScreen * agenda.visits.count }

    private var stepsOfAnEvent: Int { isHurried ? Self.stepsOfAHurriedEvent : Self.stepsOfAnEvent }

    func role(of instance: Instance) -> TypeRole {
        if let known = instance.knownRole { return known }
        let role = index.role(of: instance.type)
        instance.knownRole = role
        return role
    }

    /// The screen that an object is, or that alone holds it.
    func home(of instance: Instance) -> Instance? {
        for whole in instance.wholes {
            if let first = whole.homes.first {
                return whole.homes.allSatisfy { $0.type === first.type } ? whole.homes.last : nil
            }
        }
        return nil
    }

    /// The screen that a view is on, also where its body was only read to see what it is.
    func page(around view: Instance) -> Instance {
        view.makers.firstResult { self.home(of: $0) ?? self.firstVisit(toTypeOf: $0) } ?? view
    }

    /// A controller that only stands in for a screen is that screen, and no part of the one whose tap reached it.
    private func firstVisit(toTypeOf controller: Instance) -> Instance? {
        role(of: controller) == .page ? agenda.visits[controller.type]?.values.min { $0.birthTime < $1.birthTime } : nil
    }

    func isShowable(_ atom: Atom) -> Bool { atom.object.map { role(of: $0) != .other } ?? false }

    /// The one type of controller that a delegate method says that it is called by.
    func delegator(of method: Method) -> NamedType? {
        let types = method.declaration.parameters.compactMap(\.type).filter { $0.form == .named }.map {
            machine.resolve($0.name, in: Frame(of: method))
        }
        return types.first { type in
            type !== method.owner && type.name != "UIViewController" && index.descendants(of: type).isEmpty
                && [.page, .system].contains(index.role(of: type))
        }
    }

    /// The texts that an argument may be, also where the code that gives them was left out as having no bearing.
    func texts(of argument: Actual) -> [String] {
        guard argument.value.texts.isEmpty, let written = argument.firstWritten, !isSpellingOut else {
            return argument.value.texts
        }
        let limit = machine.limits.steps
        (isSpellingOut, machine.limits.steps) = (true, min(limit, machine.calls.steps + Self.stepsOfAText))
        defer { (isSpellingOut, machine.limits.steps) = (false, limit) }
        return machine.scoped { machine.evaluate(written.expression, in: written.scope) }.texts
    }

    /// Runs `work` as an event of its own.
    func event(_ cause: Cause, as actor: Actor, isRerun: Bool = false, _ work: () -> Void) {
        let circumstances = Circumstances.Shared(Circumstances(cause: cause, actor: actor, isRerun: isRerun))
        budgeting(cause.origin == .entry ? Limits.steps : stepsOfAnEvent) {
            machine.event(hostPart: circumstances) {
                work()
                if machine.isExhausted { machine.cutOff("one event runs too much code") }
            }
        }
    }

    /// Runs work that was put off until the code that asked for it had ended.
    func replay(_ work: () -> Void) {
        machine.calls.countCallsAnew()
        budgeting(stepsOfAnEvent) {
            work()
            if machine.isExhausted { machine.cutOff("one event runs too much code") }
        }
    }

    /// Each piece of work has steps of its own, so that one which never ends costs the others nothing.
    private func budgeting(_ steps: Int, _ work: () -> Void) {
        guard !isRunning else { return work() }
        (isRunning, machine.limits.steps) = (true, machine.calls.steps + steps)
        work()
        machine.heap.freeUnusedScopes()
        (isRunning, machine.limits.steps) = (false, machine.calls.steps + steps)
    }
}
