import FlowGraph
import FlowSupport

extension Directions {
    /// A heading, a line for each step, and the coordinators that are then alive.
    package func text(in topology: Topology) -> String {
        let lines = zip(1..., steps).map { number, step in
            let remarks = [step.manner, step.guessed ? "guessed" : ""].filter { !$0.isEmpty }.joined(separator: ", ")
            return "  \(number). \(step.instruction) → \(topology.name(of: step.node))"
                + (remarks.isEmpty ? "" : " (\(remarks))")
        }
        let living = alive.isEmpty ? [] : ["  Coordinators alive: " + alive.map(topology.name).joined(separator: ", ")]
        return ([heading(in: topology)] + (lines.isEmpty ? ["  You are there."] : lines) + living).map {
            $0.onOneLine + "\n"
        }.joined()
    }

    private func heading(in topology: Topology) -> String {
        switch start {
        case .launch: "From launch"
        case .deepLink(let link): "From \(link.pattern)"
        case .elsewhere: "From a coordinator that is started elsewhere"
        case nil: "From \(origin.map(topology.name) ?? "there")"
        }
    }
}
