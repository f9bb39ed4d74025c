/// The calls that are running, and which code has run.
struct CallState {
    struct Activation {
        let function: Function
        let scope: Scope
        let context: Context
        var returned: Value = []
        var hasReturnStatement: Bool = false
    }

    private struct Tally {
        var hasRun: Bool = false
        var round: Int = 0
        var callsInRound: Int = 0
    }

    var stack: [Activation] = []
    /// The statements that follow cannot be reached.
    var hasLeft: Bool = false
    var steps: Int = 0
    var nesting: Int = 0
    private var tallies: QuickTable<ObjectIdentifier, Tally> = QuickTable()
    private var round: Int = 0
    private var takenBranches: QuickSet<Int> = []
    /// For each branch that has only ever been ruled out, the functions that were running.
    private var skippedBranches: [Int: [Function]] = [:]

    func hasRun(_ function: Function) -> Bool { tallies[ObjectIdentifier(function)]?.hasRun ?? false }

    mutating func noteRun(of function: Function) { tallies[ObjectIdentifier(function), default: Tally()].hasRun = true }

    /// Counts a call, and says how many the event has made of that function.
    mutating func countCall(of function: Function) -> Int {
        var tally = tallies[ObjectIdentifier(function), default: Tally()]
        (tally.round, tally.callsInRound) = (round, tally.round == round ? tally.callsInRound + 1 : 1)
        tallies[ObjectIdentifier(function), default: tally] = tally
        return tally.callsInRound
    }

    mutating func countCallsAnew() { round += 1 }

    /// Whether every branch has run, in the function and in what it called.
    func hasRunWhole(_ function: Function) -> Bool {
        hasRun(function) && !skippedBranches.values.contains { $0.contains { $0 === function } }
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
