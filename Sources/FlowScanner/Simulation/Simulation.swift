import FlowGraph

/// Runs one coordinator's code on abstract values, taking every branch that it cannot rule out.
///
/// Routers, factories, view models and screens run as they are written, down to the calls that a `Framework` knows.
/// Other coordinators are not entered, so each simulation stands alone and all can run side by side.
final class Simulation {
    /// Bounds on the work, far above what real apps need.
    enum Limit {
        static let steps: Int = 3_000_000
        static let nesting: Int = 1500
        static let callDepth: Int = 48
        static let callsOfOneFunctionInAnEvent: Int = 32
        static let stepsForEachScreen: Int = 100_000
        static let fruitlessSteps: Int = 30_000
        static let writesKept: Int = 256
        static let listeners: Int = 32
        static let helpersOfOneScreen: Int = 400
        static let nestedViews: Int = 32
    }

    let index: SymbolIndex
    /// No coordinator is its subject, so it follows screens as far as they lead.
    let isOfApp: Bool
    /// The types of the objects that the subject's creators hand to it.
    let givenTypes: Set<NamedType>
    let coordinators: Set<NamedType>
    let helpers: [String: Transition.Kind]
    /// The coordinator whose navigation is being found.
    let subject: Instance
    var context: Context
    private(set) var frameworks: [any Framework] = []

    let ownership: OwnershipObserver = OwnershipObserver()
    var record: Record = Record()
    var agenda: Agenda = Agenda()
    var repeats: Repeats = Repeats()
    var calls: CallState = CallState()
    /// The candidates for which it mattered whether they are coordinators.
    var consulted: Set<NamedType> = []
    /// The latest object of each of the app's types, which stands in where one is injected.
    var latest: [NamedType: Instance] = [:]
    /// The objects that hold static and global variables.
    var statics: [NamedType: Instance] = [:]
    /// Collects the properties that an expression reads, while one is being watched.
    var reads: [Slot]?
    private(set) var instances: [Instance] = []
    private var capturedScopes: [Scope] = []
    private var eventCount: Int = 0

    init(
        of type: NamedType, index: SymbolIndex, coordinators: Set<NamedType>, helpers: [String: Transition.Kind],
        isOfApp: Bool = false, givenTypes: Set<NamedType> = []
    ) {
        self.index = index
        self.isOfApp = isOfApp
        self.givenTypes = givenTypes
        self.coordinators = coordinators
        self.helpers = helpers
        context = Context(position: SourcePosition(file: type.file?.path ?? "", line: type.declaration?.line ?? 1))
        subject = Instance(type: type, provenance: .created, birth: context, position: context.position)
        subject.isWired = true
        instances = [subject]
        frameworks = makeFrameworks()
    }

    deinit {
        for instance in instances { instance.clear() }
        for scope in capturedScopes { scope.variables = [] }
    }

    var isExhausted: Bool { calls.steps > Limit.steps + Limit.stepsForEachScreen * record.exploredScreens.count }

    /// Counts a step and goes one level deeper, unless a limit is reached. The caller lowers `calls.nesting` again.
    func descend() -> Bool {
        calls.steps += 1
        guard !isExhausted else { return false }
        guard calls.nesting < Limit.nesting else {
            cutOff("expressions and calls nest over \(Limit.nesting) deep")
            return false
        }
        calls.nesting += 1
        return true
    }

    /// Says, once for each limit, that the scan stopped following code here.
    func cutOff(_ reason: String) {
        guard !record.cutOffs.contains(where: { $0.reason == reason }) else { return }
        record.cutOffs.append((reason, context.position))
    }

    func makeInstance(of type: NamedType, _ provenance: Instance.Provenance) -> Instance {
        let instance = Instance(type: type, provenance: provenance, birth: context, position: context.site)
        instances.append(instance)
        if !type.isExternal && instance.whole == nil && context.actor.child == nil { latest[type] = instance }
        return instance
    }

    func makeClosure(_ function: Function, in scope: Scope) -> Callable {
        capturedScopes.append(scope)
        return Callable(.closure(function, scope), birth: context)
    }

    func role(of instance: Instance) -> TypeRole { index.role(of: instance.type) }

    /// Whether the object is a coordinator other than the simulated one.
    func isOtherCoordinator(_ instance: Instance) -> Bool { instance !== subject && isCoordinator(instance.type) }

    func isCoordinator(_ type: NamedType) -> Bool {
        guard !type.isExternal, coordinators.contains(type) else { return false }
        consulted.insert(type)
        return true
    }

    /// Runs `work` as an event of its own.
    @discardableResult
    func event<Result>(_ cause: Cause, as actor: Actor, isRerun: Bool = false, _ work: () -> Result) -> Result {
        eventCount += 1
        calls.countsInEvent.removeAll(keepingCapacity: true)
        let fresh = Context(
            event: eventCount, cause: cause, actor: actor, position: context.position, isRerun: isRerun)
        return within(fresh, work)
    }

    @discardableResult
    func within<Result>(_ changed: Context, _ work: () -> Result) -> Result {
        scoped {
            context = changed
            return work()
        }
    }

    /// Runs `work`, and then undoes what it changed in the context.
    @discardableResult
    func scoped<Result>(_ work: () -> Result) -> Result {
        let saved = context
        defer { context = saved }
        return work()
    }

    /// Runs `work` and gives the properties that it read.
    func watchingReads<Result>(_ work: () -> Result) -> (result: Result, slots: [Slot]) {
        let outer = reads
        reads = []
        let result = work()
        let slots = reads ?? []
        reads = outer.map { $0 + slots }
        return (result, slots)
    }

    /// The first answer that a framework gives.
    func askFrameworks(_ question: (any Framework) -> Value?) -> Value? {
        for framework in frameworks {
            if let answer = question(framework) { return answer }
        }
        return nil
    }
}
