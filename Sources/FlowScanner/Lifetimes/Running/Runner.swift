import FlowGraph

/// Runs the app's code along one path, on one exact heap. `Machine` follows all paths at once, and so can say what
/// may be shown; only this can say what is still held after a given way out.
final class Runner {
    private static let mostSteps: Int = 60_000
    static let deepestCall: Int = 40

    let index: SymbolIndex
    let cast: Cast
    let clearings: Clearings
    let coordinatorTypes: Set<NamedType>
    /// Off, it makes every object and runs every method.
    let takesShortcuts: Bool
    /// Whether UIKit views that lead to no screen are made, or only stand in. They take many steps, and matter only to loops.
    let makesViews: Bool
    let memory: Memory = Memory()
    /// Holds the static and global variables.
    let globals: Thing
    var decisions: Decisions = Decisions()
    var happenings: Happenings = Happenings()
    var stack: [Activation] = []
    /// The coordinator on whose behalf the event runs.
    var sponsor: Thing?
    /// A SwiftUI body is being worked out, in which every branch may show.
    var isRendering: Bool = false
    /// The screen whose disappearance is being reported, and how many tests were open before.
    var disappearing: (screen: Thing, decisions: Int)?
    /// What `self` was when a method that the app adds to collections last returned.
    var changedSelf: Datum?
    /// The lines that make coordinators which have been toured.
    var touredPlaces: Set<CodeLine> = []
    /// The methods that have run since the rehearsal began.
    var entered: QuickSet<ObjectIdentifier> = []
    var freeNames: QuickTable<ObjectIdentifier, [String]> = QuickTable()
    /// Each property's initial value, as a function.
    var initializers: QuickTable<ObjectIdentifier, Function> = QuickTable()
    /// The standard types whose extensions apply to any list.
    private(set) lazy var collectionTypes: [NamedType] = [
        "Array", "Dictionary", "Set", "RangeReplaceableCollection", "Collection", "Sequence",
    ].map(index.external).filter { index.listings[$0.name] != nil }

    lazy var hasPopReportingStack: Bool = index.files(mentioning: "popViewController").lazy.flatMap(\.facts.types)
        .contains {
            $0.functions.contains { $0.name == "popViewController" && $0.modifiers.contains(.override) }
        }

    init(index: SymbolIndex, cast: Cast, clearings: Clearings, makesViews: Bool, takesShortcuts: Bool) {
        self.clearings = clearings
        (self.index, self.cast, coordinatorTypes) = (index, cast, cast.coordinatorTypes)
        (self.makesViews, self.takesShortcuts) = (makesViews, takesShortcuts)
        globals = memory.make(.variable, index.unknownType, at: nil, by: nil, marks: [])
        memory.add(globals, to: .roots)
    }

    var screens: ScreenTree { ScreenTree(runner: self) }
    var place: CodeLine? { stack.isEmpty ? nil : stack[stack.count - 1].place }

    /// The coordinator that answers for what the running code makes and shows.
    var actor: Thing? {
        for activation in stack.reversed() {
            guard let receiver = activation.receiver else { continue }
            if isCoordinator(receiver) { return receiver }
            if screens.isController(receiver), let owner = screens.owner(of: receiver) { return owner }
        }
        return sponsor
    }

    func isCoordinator(_ thing: Thing) -> Bool { thing.marks.contains(.coordinator) }

    func make(_ kind: Thing.Kind, _ type: NamedType? = nil, marks: Thing.Marks = []) -> Thing {
        memory.make(kind, type ?? index.unknownType, at: place, by: nil, marks: marks)
    }

    /// Counts a step; false once the event has had its share.
    func step() -> Bool {
        happenings.steps += 1
        if happenings.steps > Self.mostSteps { happenings.isCut = true }
        return happenings.steps <= Self.mostSteps
    }

    /// Settles a test that the source leaves open.
    func decide(_ question: String, ways: Int = 2) -> Int { decide(Wording(text: question, hidden: ""), ways: ways) }

    func decide(_ test: Wording, ways: Int = 2, usual: Int = 0, isSwitch: Bool = false) -> Int {
        guard let activation = stack.last, ways > 1 else { return usual }
        let isCentral = stack.count == 1 || activation.receiver.map(isCoordinator) == true
        let site = Decisions.Site(function: ObjectIdentifier(activation.method.declaration), test: test)
        return decisions.decide(
            site, ways: ways, usual: usual, isSwitch: isSwitch, isCentral: isCentral,
            receiver: activation.receiver?.serial ?? 0)
    }

    /// Runs something once the event's own code has returned, for the same coordinator.
    func later(_ work: @escaping () -> Void) {
        let (actor, earlier) = (actor, happenings.putOff)
        happenings.later.append { [unowned self] in
            (sponsor, happenings.putOff) = (actor, earlier)
            work()
        }
    }

    /// Calls a closure then. One that keeps putting itself off, to poll or to retry, is left waiting.
    func callLater(_ closure: Thing) {
        guard case .closure(let method) = closure.kind else {
            return later { [unowned self] in _ = call(.thing(closure), []) }
        }
        if !later(unlessUnderWay: method.declaration, { [unowned self] in _ = call(.thing(closure), []) }) {
            memory.escape(.thing(closure))
        }
    }

    /// False, and nothing runs, where the same closure or observer was put off on the way here.
    @discardableResult
    func later(unlessUnderWay source: AnyObject, _ work: @escaping () -> Void) -> Bool {
        guard !happenings.putOff.contains(ObjectIdentifier(source)) else { return false }
        later { [unowned self] in
            happenings.putOff.append(ObjectIdentifier(source))
            work()
        }
        return true
    }

    /// Runs what was put off, and frees what nothing holds.
    func settle() {
        repeat {
            while !happenings.later.isEmpty && step() { happenings.later.removeFirst()() }
            guard !happenings.births.isEmpty || happenings.droppedReference else { return }
            let freed = Collector(memory: memory).freed(keeping: screens.unplacedTops)
            for thing in freed { memory.mark(thing, .freed) }
            for thing in freed {
                for method in index.members(named: "deinit", of: thing.type).methods {
                    later { [unowned self] in _ = invoke(method, on: .thing(thing), []) }
                }
            }
        } while !happenings.later.isEmpty && step()
    }

    func noteRemoval(from name: String, of holder: Thing) {
        guard let place else { return }
        happenings.removals.append(
            Happenings.Removal(
                holder: holder, name: name, place: place, callers: stack.compactMap(\.receiver).filter(isCoordinator),
                disappearing: disappearing.flatMap { $0.decisions == decisions.count ? $0.screen : nil }))
    }
}
