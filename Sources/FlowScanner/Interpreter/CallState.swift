/// The calls that are running, and which code has run.
struct CallState {
    struct Activation {
        let function: Function
        let scope: Scope
        let circumstances: Circumstances
        var returned: Value = []
        var hasReturnStatement: Bool = false
    }

    var stack: [Activation] = []
    /// The statements that follow cannot be reached.
    var hasLeft: Bool = false
    var steps: Int = 0
    var nesting: Int = 0
    var countsInEvent: [ObjectIdentifier: Int] = [:]
    var everRun: Set<ObjectIdentifier> = []
    private var takenBranches: Set<Int> = []
    /// For each branch that has only ever been ruled out, the functions that were running.
    private var skippedBranches: [Int: [Function]] = [:]

    func hasRun(_ function: Function) -> Bool { everRun.contains(ObjectIdentifier(function)) }

    /// Whether every branch has run, in the function and in what it called.
    func hasRunWhole(_ function: Function) -> Bool {
        hasRun(function) && !skippedBranches.values.contains { $0.contains { $0 === function } }
    }

    mutating func noteTaken(_ branch: [Expression]) {
        if takenBranches.insert(Self.identity(of: branch)).inserted { skippedBranches[Self.identity(of: branch)] = nil }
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
