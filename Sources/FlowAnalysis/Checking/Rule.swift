import FlowGraph

/// One check on a graph. A new rule is a file in `Rules` and an entry in `Checker.rules`.
protocol Rule: Sendable {
    var description: RuleDescription { get }

    /// Whether a finding must also hold if every guess is right. All rules run without the guesses first.
    var yieldsToGuesses: Bool { get }

    func findings(in context: RuleContext) -> [Finding]
}

extension Rule {
    var yieldsToGuesses: Bool { true }
}
