import FlowGraph

/// Finds leaks and dead ends in a graph, whether it was declared or scanned.
///
/// ```swift
/// let findings = Checker().findings(in: Topology(try Graph(shop)))
/// ```
public struct Checker: Sendable {
    /// In the order of the rule reference: lifetimes, then dead ends, then advice.
    static let rules: [any Rule] = [
        RetainCycle(), NeverReleased(), ChildNeverReleased(), CoordinatorNotRetained(), ReleasedTooEarly(),
        Unreachable(), NoExit(),
        NothingToGoBackTo(), DeepLinkConflict(), SegueBypassesCoordinator(), TooManyClosures(),
    ]

    private let options: CheckOptions

    /// A checker that runs every rule which `options` leaves on.
    public init(options: CheckOptions = CheckOptions()) { self.options = options }

    /// The findings of every rule that is on, by file and line. A guess can clear the code, and never faults it.
    public func findings(in topology: Topology) -> [Finding] {
        let graph = topology.graph
        let isScanned = options.isScanned || !graph.unresolved.isEmpty || graph.audit != nil
        let whole = RuleContext(topology, isScanned: isScanned)
        let known = graph.hasGuesses ? RuleContext(Topology(graph.withoutGuesses), isScanned: isScanned) : whole
        return Self.rules.flatMap { rule in
            var findings = rule.findings(in: known)
            if known !== whole && rule.yieldsToGuesses && !findings.isEmpty {
                let standing = Set(rule.findings(in: whole).map(\.subject))
                findings.removeAll { !standing.contains($0.subject) }
            }
            return options.rated(findings, of: rule.description, isScanned: isScanned)
        }.inSourceOrder()
    }
}
