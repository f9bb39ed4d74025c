import FlowGraph

/// Runs Swift code on abstract values, taking every branch that it cannot rule out.
///
/// It knows the language alone. Its host says which code to run and what code outside the source does.
final class Machine {
    /// The standard library's types whose values are never followed.
    private static let standardData: Set<String> = [
        "", "Int", "Bool", "String", "Double", "Float", "Void", "Data", "Date", "UUID", "Any", "AnyObject", "Error",
        "IndexPath", "TimeInterval", "Int64", "UInt", "Result", "NSCoder", "Bundle", "Never", "AnyHashable",
        "Character", "Decimal",
    ]

    let index: SymbolIndex
    let policy: any CodePolicy
    let outside: any OutsideCode
    let observer: any MachineObserver
    let plainTypes: QuickSet<String>
    var context: Context = Context(position: SourcePosition(file: "", line: 0))
    var calls: CallState = CallState()
    var limits: Limits = Limits()
    var region: Region = Region(within: nil)
    /// Orders reads, writes and births.
    var clock: Int = 1
    /// When code was last left out that could have written to any object.
    var lastUnseen: Int = 0
    /// The older cells that the running loops of unknown length have given something new.
    var changedCells: [Cell] = []
    /// A read is only for adding to what is read.
    var isPeeking: Bool = false
    /// The bodies of `for await` loops as closures, by where their statements are stored.
    var loopBodies: QuickTable<Int, Function> = QuickTable()
    /// What result builders have made of functions.
    var built: QuickTable<ObjectIdentifier, Function> = QuickTable()
    var switchTables: [SwitchTable.Key: SwitchTable] = [:]
    /// The objects that hold static and global variables.
    var statics: [NamedType: Instance] = [:]
    /// Where the program began, if nothing can have been written to those before.
    var firstRegion: Region?
    /// Collects the properties that an expression reads, while one is being watched.
    var reads: [Slot]?
    /// Whether a context has the calls that led to it, and a value the expression that gave it.
    var keepsHistory: Bool = true
    let heap: Heap = Heap()
    private(set) var cutOffs: [(reason: String, position: SourcePosition)] = []
    /// Without history, all calls in one file share a trace.
    private var tracesOfFiles: QuickTable<ObjectIdentifier, Trace> = QuickTable()
    private var eventCount: Int = 0

    init(index: SymbolIndex, policy: any CodePolicy, outside: any OutsideCode, observer: any MachineObserver) {
        (self.index, self.policy, self.outside, self.observer) = (index, policy, outside, observer)
        plainTypes = QuickSet(Self.standardData.union(outside.plainTypes))
    }

    var instances: [Instance] { heap.instances }
    var isExhausted: Bool { calls.steps > limits.steps }

    func makeClosure(_ function: Function, in scope: Scope) -> Callable {
        heap.add(scope)
        return Callable(.closure(function, scope), birth: context)
    }

    func beginTrace(_ code: Trace.Code, in frame: Frame) {
        guard !keepsHistory else {
            context.trace = Trace(code, in: frame, calledFrom: context)
            return
        }
        let file = ObjectIdentifier(frame.file)
        if !tracesOfFiles.contains(file) {
            let bare = Frame(receiver: nil, owner: nil, file: frame.file)
            tracesOfFiles.insert(Trace(.outside, in: bare, calledFrom: Context(position: context.position)), for: file)
        }
        context.trace = tracesOfFiles[file]
    }

    /// Runs `work` in another context, and at a time of its own.
    @discardableResult
    func within<Result>(_ changed: Context, _ work: () -> Result) -> Result {
        scoped {
            context = changed
            return atAnyTime(work)
        }
    }

    /// Runs `work`, and then undoes what it changed in the context.
    @discardableResult
    func scoped<Result>(_ work: () -> Result) -> Result {
        let saved = context
        defer { context = saved }
        return work()
    }

    /// Runs `work` as code from outside that acts for one of the app's objects.
    func acting(as object: Instance, _ work: () -> Void) {
        guard let file = object.type.file else { return work() }
        scoped {
            beginTrace(.outside, in: Frame(receiver: .object(object), owner: object.type, file: file))
            work()
        }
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
        guard calls.nesting < Limits.nesting else {
            cutOff("expressions and calls nest over \(Limits.nesting) deep")
            return false
        }
        calls.nesting += 1
        return true
    }

    /// Says, once for each limit and file, that the code was not followed from here.
    func cutOff(_ reason: String) {
        guard !cutOffs.contains(where: { $0.position.file == context.position.file && $0.reason == reason }) else {
            return
        }
        cutOffs.append((reason, context.position))
    }

    /// Only calls have lines, so it is at the last call of the running function, or else at its start.
    func lacking(_ subject: String) -> Value {
        guard let running = calls.stack.last, running.context.position == context.position else {
            return [.lacking(Lack(subject, at: context.position))]
        }
        return [.lacking(Lack(subject, at: running.scope.frame.file.position(running.function.line)))]
    }

    func makeInstance(of type: NamedType, _ provenance: Instance.Provenance) -> Instance {
        let instance = Instance(type: type, provenance: provenance, birth: context)
        instance.birthTime = clock
        heap.add(instance)
        observer.didMake(instance)
        return instance
    }

    /// With no properties yet.
    func makeCopy(of original: Instance) -> Instance {
        let copy = Instance(type: original.type, provenance: .created, birth: original.birth)
        (copy.arguments, copy.typeArguments, copy.keptAs) = (
            original.arguments, original.typeArguments, original.keptAs
        )
        (copy.isInitialized, copy.isStruct, copy.isSummary) = (true, original.isStruct, original.isSummary)
        (copy.region, copy.birthTime, copy.presence) = (region, clock, .yes)
        heap.add(copy)
        return copy
    }

    /// Runs `work` as an event of its own.
    func event<Result>(hostPart: AnyObject? = nil, _ work: () -> Result) -> Result {
        eventCount += 1
        calls.countCallsAnew()
        return within(Context(event: eventCount, position: context.position, hostPart: hostPart), work)
    }
}
