import FlowGraph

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
            """)

    func findings(in context: RuleContext) -> [Finding] {
        let retainGraph: RetainGraph = context.retainGraph
        return retainGraph.cycles.compactMap { cycle in
            guard let fault: Reference = cycle.first?.reference else { return nil }
            let (holder, held): (String, String) = (retainGraph.name(of: fault.from), retainGraph.name(of: fault.to))
            let place: String = fault.via.map { " (\($0))" } ?? ""
            let loop: String = (cycle.map { retainGraph.name(of: $0.reference.from) } + [holder]).joined(
                separator: " → ")
            let message: String =
                fault.from == fault.to
                ? "\(holder) stores a closure that captures it strongly\(place), so it is never freed; capture it weakly"
                : "\(loop) is a loop of strong references; make \(holder)'s reference to \(held)\(place) weak"
            return description.finding(
                message, at: fault.source, about: "\(identity(of: fault.from)) holds \(identity(of: fault.to))",
                notes: cycle.map { retainGraph.note(for: $0.reference) })
        }
    }

    private func identity(of holder: Holder) -> String {
        holder.part == .itself ? holder.node.rawValue : "\(holder.node) \(holder.part.rawValue)"
    }
}
