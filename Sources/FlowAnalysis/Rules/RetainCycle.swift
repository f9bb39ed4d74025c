import FlowGraph
import FlowSupport

struct RetainCycle: Rule {
    let description: RuleDescription = RuleDescription(
        id: "retain-cycle", severity: .warning,
        summary: "Strong references form a closed loop, so none of its objects is ever freed.",
        remedy: """
            Make one reference of the loop weak: a child's reference to its parent, a screen's to a coordinator that \
            its parent owns, or the reference to the presenter where screens own the coordinator. In a stored closure, \
            capture weakly.
            """,
        exemptions: """
            Strong references that close no loop, such as screens holding a coordinator that holds its presenter \
            weakly. Coordinators that start each other, since each start makes a new one. References of unknown \
            strength.
            """,
        onScans: """
            Loops through any objects, with or without coordinators, of which the source proves every reference. It is \
            a note where a pop or a removal opens the loop, where its objects last as long as the app, or where it has \
            only services on it. A callback that its holder clears is not reported, unless a way out leaves it in \
            place. Loops that one line closes are one finding, and so are lines that close one loop.
            """)

    /// No further move opens a loop.
    let yieldsToGuesses: Bool = false

    func findings(in context: RuleContext) -> [Finding] {
        context.audited(.loop, as: description) + stated(in: context)
    }

    private func stated(in context: RuleContext) -> [Finding] {
        let cycles = context.retainGraph.cycles.filter {
            $0.contains { context.trustsStatedFacts(of: context.topology.owner(of: $0.reference.from.node)) }
        }
        let findings = cycles.compactMap { finding(for: $0, in: context.retainGraph) }
        guard context.isScanned else { return findings }
        // One property, in a base class or a shared screen, can close many loops, and is one thing to fix.
        let byLine = Dictionary(grouping: findings, by: \.source)
        return findings.uniqued { $0.source.map { "\($0)" } ?? $0.subject }.map { first in
            guard first.source != nil,
                let same = byLine[first.source]?.sorted(by: { $0.subject < $1.subject })
            else { return first }
            var merged = same[0]
            merged.notes += same.dropFirst().map { other in
                Finding.Note(
                    message: "the same line closes another loop: \(other.message.prefix { $0 != ";" })",
                    source: other.source)
            }
            return merged
        }
    }

    private func finding(for cycle: [RetainGraph.Edge], in retainGraph: RetainGraph) -> Finding? {
        guard let fault = cycle.first?.reference else { return nil }
        let (holder, held) = (retainGraph.name(of: fault.from), retainGraph.name(of: fault.to))
        let place = fault.via.map { " (\($0))" } ?? ""
        let loop = (cycle.map { retainGraph.name(of: $0.reference.from) } + [holder]).joined(separator: " → ")
        let message =
            fault.from == fault.to
            ? "\(holder) holds itself strongly\(place), so it is never freed; make that reference or capture weak"
            : "\(loop) is a loop of strong references; make \(holder)'s reference to \(held)\(place) weak"
        return description.finding(
            message, at: fault.source, about: "\(fault.from.subject) holds \(fault.to.subject)",
            notes: cycle.map { retainGraph.note(for: $0.reference) })
    }
}
