import FlowGraph

/// Finds leaks and dead ends in a graph, whether it was declared or scanned.
///
/// ```swift
/// let findings = Checker().findings(in: Topology(try Graph(shop)))
/// ```
public struct Checker: Sendable {
    /// In the order of the rule reference: lifetimes, then dead ends, then advice.
    static let rules: [any Rule] = [
        RetainCycle(), ChildNeverReleased(), CoordinatorNotRetained(), ReleasedTooEarly(), Unreachable(), NoExit(),
        NothingToGoBackTo(), DeepLinkConflict(), SegueBypassesCoordinator(), TooManyClosures(),
    ]

    private let options: CheckOptions

    /// A checker that runs every rule which `options` leaves on.
    public init(options: CheckOptions = CheckOptions()) { self.options = options }

    /// The findings of every rule that is on, by file and line.
    public func findings(in topology: Topology) -> [Finding] {
        let context = RuleContext(
            topology, isScanned: options.isScanned || !topology.graph.unresolved.isEmpty || topology.graph.audit != nil)
        return Self.rules.flatMap {
            options.rated($0.findings(in: context), of: $0.description, isScanned: context.isScanned)
        }.inSourceOrder()
    }
}
