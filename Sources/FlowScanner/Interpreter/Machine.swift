import FlowGraph

/// Runs Swift code on abstract values, taking every branch that it cannot rule out.
///
/// It knows the language alone. Its host says which code to run and what code outside the source does.
final class Machine {
    /// Bounds on the work, far above what real apps need.
    enum Limit {
        static let steps: Int = 3_000_000
        static let nesting: Int = 1500
        static let callDepth: Int = 48
        static let callsOfOneFunctionInAnEvent: Int = 32
        static let storesOfEachRun: Int = 64
        static let writesKept: Int = 256
        static let expressionsKept: Int = 4
    }

    /// The standard library's types whose values are never followed.
    private static let standardData: Set<String> = [
        "", "Int", "Bool", "String", "Double", "Float", "Void", "Data", "Date", "UUID", "Any", "AnyObject", "Error",
        "IndexPath", "TimeInterval", "Int64", "UInt", "Result", "NSCoder", "Bundle", "Never", "AnyHashable",
        "Character", "Decimal",
    ]

    let index: SymbolIndex
    /// The object whose lines are reported, and whose type a module's name is looked up beside.
    let focus: Instance
    let policy: any CodePolicy
    let outside: any OutsideCode
    let observer: any MachineObserver
    let plainTypes: QuickSet<String>
    var context: Context
    var calls: CallState = CallState()
    /// The host may raise it as the work proves useful.
    var stepLimit: Int = Limit.steps
    /// The objects that hold static and global variables.
    var statics: [NamedType: Instance] = [:]
    /// Collects the properties that an expression reads, while one is being watched.
    var reads: [Slot]?
    /// The right side of the assignment that is being made.
    var assigning: Written?
    /// Whether arguments, variables and properties remember the expressions that gave them their values.
    var keepsExpressions: Bool = true
    private(set) var instances: [Instance]
    private(set) var cutOffs: [(reason: String, position: SourcePosition)] = []
    private var capturedScopes: [Scope] = []
    private var eventCount: Int = 0

    init(
        index: SymbolIndex, focus: Instance, policy: any CodePolicy, outside: any OutsideCode,
        observer: any MachineObserver
    ) {
        (self.index, self.focus, self.policy, self.outside, self.observer) = (index, focus, policy, outside, observer)
        plainTypes = QuickSet(Self.standardData.union(outside.plainTypes))
        context = focus.birth
        instances = [focus]
    }

    deinit {
        for instance in instances { instance.clear() }
        for scope in capturedScopes { scope.variables = [] }
    }

    var isExhausted: Bool { calls.steps > stepLimit }

    func makeClosure(_ function: Function, in scope: Scope) -> Callable {
        capturedScopes.append(scope)
        return Callable(.closure(function, scope), birth: context)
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

    /// Says, once for each limit, that the code was not followed from here.
    func cutOff(_ reason: String) {
        if !cutOffs.contains(where: { $0.reason == reason }) { cutOffs.append((reason, context.position)) }
    }

    func makeInstance(of type: NamedType, _ provenance: Instance.Provenance) -> Instance {
        let instance = Instance(type: type, provenance: provenance, birth: context, position: context.site)
        instances.append(instance)
        observer.didMake(instance)
        return instance
    }

    /// Runs `work` as an event of its own.
    func event<Result>(_ circumstances: Circumstances, _ work: () -> Result) -> Result {
        eventCount += 1
        calls.countCallsAnew()
        return within(Context(event: eventCount, position: context.position, circumstances: circumstances), work)
    }
}
