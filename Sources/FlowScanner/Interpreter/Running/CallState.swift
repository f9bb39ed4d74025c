/// The calls that are running, and which code has run.
struct CallState {
    struct Activation {
        let function: Function
        let scope: Scope
        let context: Context
        let region: Region
        /// The machine's clock as it began.
        let start: Int
        var returned: Value = []
        var hasReturnStatement: Bool = false
        /// How many paths have returned.
        var returns: Int = 0
        var isInDeferredBlock: Bool = false
    }

    /// A loop that is running, with the paths that have left its body.
    struct OpenLoop {
        let kind: Loop.Kind
        let label: String?
        var breaks: Int = 0
        var continues: Int = 0
    }

    /// What is of no concern to code that runs at another time.
    struct Flow {
        /// The statements that follow cannot be reached.
        var hasLeft: Bool = false
        /// How many paths are on their way to the end of a function, a loop or a `do`.
        var exits: Int = 0
        var loops: [OpenLoop] = []
        /// The errors of those paths that throw, one for each.
        var thrown: [Value] = []
        /// What is called now may throw.
        var isTrying: Bool = false
        /// The running function has made calls that were followed, and others that were not.
        var hasFollowedCall: Bool = false
        var hasUnseenCall: Bool = false
        /// A loop of unknown length is running: the clock as it began, and whether this is its first round.
        var repetition: (start: Int, isFirstRound: Bool)?
    }

    private struct Tally {
        var hasRun: Bool = false
        var round: Int = 0
        var calls: Int = 0
        var rows: Int = 0
        var row: Int = 0
        var caller: Int = 0
        var region: Region?
    }

    var stack: [Activation] = []
    var flow: Flow = Flow()
    var steps: Int = 0
    var nesting: Int = 0
    /// Tells apart the rows of lists that the running code is for; 0 outside any.
    var row: Int = 0
    private var tallies: QuickTable<ObjectIdentifier, Tally> = QuickTable()
    private var round: Int = 0
    private var takenBranches: QuickSet<Int> = []
    /// For each branch that has only ever been ruled out, the functions that were running.
    private var skippedBranches: [Int: [Function]] = [:]
    /// The same for all cases of a long switch at once.
    private var switches: [SwitchTable: Set<ObjectIdentifier>] = [:]

    func hasRun(_ function: Function) -> Bool { tallies[ObjectIdentifier(function)]?.hasRun ?? false }

    mutating func noteRun(of function: Function) { tallies[ObjectIdentifier(function), default: Tally()].hasRun = true }

    /// Counts a call, and says how many the event has made of that function, less the first for each row of a list.
    mutating func countCall(of function: Function, in region: Region, allowing mostRows: Int) -> Int {
        var tally = tallies[ObjectIdentifier(function), default: Tally()]
        let caller = stack.last?.start ?? 0
        if tally.round != round { tally = Tally(hasRun: tally.hasRun, round: round) }
        // Calls that surely follow one another are a list that is written out.
        if tally.caller == caller && tally.region?.isOpen == true { row = steps }
        if row != tally.row && row != 0 && tally.rows < mostRows { tally.rows += 1 } else { tally.calls += 1 }
        (tally.caller, tally.region, tally.row) = (caller, region, row)
        tallies[ObjectIdentifier(function), default: tally] = tally
        return tally.calls
    }

    mutating func countCallsAnew() { round += 1 }

    /// Whether every branch has run, in the function and in what it called.
    func hasRunWhole(_ function: Function) -> Bool {
        hasRun(function) && !skippedBranches.values.contains { $0.contains { $0 === function } }
            && !switches.contains { table, running in
                running.contains(ObjectIdentifier(function))
                    && table.cases.contains { !$0.body.isEmpty && !takenBranches.contains(Self.identity(of: $0.body)) }
            }
    }

    mutating func noteRun(of table: SwitchTable) {
        let running = stack.map { ObjectIdentifier($0.function) }
        switches[table, default: []].formUnion(running)
    }

    mutating func noteTaken(_ branch: [Expression]) {
        let identity = Self.identity(of: branch)
        guard !takenBranches.contains(identity) else { return }
        takenBranches.insert(identity)
        skippedBranches[identity] = nil
    }

    mutating func noteSkipped(_ branch: [Expression]) {
        let identity = Self.identity(of: branch)
        guard !branch.isEmpty, !takenBranches.contains(identity) else { return }
        var running = skippedBranches.removeValue(forKey: identity) ?? []
        for activation in stack where !running.contains(where: { $0 === activation.function }) {
            running.append(activation.function)
        }
        skippedBranches[identity] = running
    }

    /// Facts never change once they are loaded, so a branch's storage identifies it.
    private static func identity(of branch: [Expression]) -> Int {
        branch.withUnsafeBufferPointer { Int(bitPattern: $0.baseAddress) }
    }
}
