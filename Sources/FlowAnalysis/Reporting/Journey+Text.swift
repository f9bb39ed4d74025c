import FlowGraph
import FlowSupport

extension Journey {
    /// A heading, then a row for each screen on the way: how one gets there, and which coordinators are alive.
    package func text(in topology: Topology) -> String {
        var rows: [[String]] = []
        var actions: [String] = []
        for (index, step) in steps.enumerated() {
            if let action = action(for: step, isFirst: index == 0, topology) { actions.append(action) }
            guard topology.screen(step.node) != nil || index == steps.count - 1 else { continue }
            rows.append([
                "\(rows.count + 1).", topology.name(of: step.node), actions.joined(separator: "; "),
                step.alive.map(topology.name).joined(separator: ", "),
            ])
            actions = []
        }
        let table = ([["", "Screen", "By", "Coordinators alive"]] + rows).map { $0.map(\.onOneLine) }
        let last = topology.hasCoordinators ? 3 : 2
        let widths = (0..<last).map { column in table.map { $0[column].count }.max() ?? 0 }
        let lines = table.map { row in
            zip(row, widths).map { "  " + $0 + String(repeating: " ", count: $1 - $0.count) }.joined() + "  "
                + row[last]
        }
        return ([heading.onOneLine] + lines).joined(separator: "\n") + "\n"
    }

    private var heading: String {
        switch start {
        case .launch: "From launch"
        case .deepLink(let link): "From \(link.pattern)"
        case .elsewhere: "From a coordinator that is started elsewhere"
        }
    }

    private func action(for step: Step, isFirst: Bool, _ topology: Topology) -> String? {
        guard let move = step.move else {
            if step.isUnknown { return isFirst ? "unknown start" : "unknown entry" }
            guard case .launch(let root) = start else { return "deep link" }
            let tab = root.kind == .tab ? " with \(topology.name(of: root.to)) as tab" : ""
            return "launch" + tab + (root.condition.map { " when \($0)" } ?? "")
        }
        let cause = topology.cause(of: move, naming: topology.name)
        // A coordinator's first screen needs no words of its own.
        if move.origin == .entry && move.kind == .root && !topology.isStart(move) { return cause.isEmpty ? nil : cause }
        let effect = topology.isStart(move) ? topology.effect(of: move, naming: topology.name) : move.phrase
        return cause.isEmpty ? effect : "\(cause): \(effect)"
    }
}
