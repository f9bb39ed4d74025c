import FlowGraph

/// One check on a graph. A new rule is a file in `Rules` and an entry in `Checker.rules`.
protocol Rule: Sendable {
    var description: RuleDescription { get }

    func findings(in context: RuleContext) -> [Finding]
}
