import FlowGraph
import FlowSupport

/// Words what singletons and endless tasks keep, and where the search gave up.
struct KeeperLeaks {
    let verdicts: Verdicts
    let nodes: GraphNodes
    let cast: Cast
    let lifespans: Lifespans
    let index: SymbolIndex

    /// One line, in a base class, can keep many screens, and is one thing to fix.
    var leaks: [Audit.Leak] {
        verdicts.keptAlive.filter {
            (cast.isModel($0.type) || index.role(of: $0.type) != .other) && !lifespans.lasts($0.type)
        }.uniqued(by: \.source).map(leak)
    }

    var unfinished: [Audit.Step] {
        verdicts.unfinished.map { stop in
            let limit =
                switch stop.limit {
                case .steps: "takes more steps"
                case .branches: "has more branches"
                case .events: "sets off more events in a row"
                }
            return Audit.Step(
                "may have missed a leak in \(stop.type.name): its code \(limit) than the scan tries", at: stop.source)
        }
    }

    private func leak(_ kept: Verdicts.KeptAlive) -> Audit.Leak {
        let (name, keeper) = (kept.type.name, kept.keeper ?? "a task that never ends")
        let through = kept.via.map { " through \($0)" } ?? ""
        let outcome = kept.pilesUp ? "is never released" : "stays until the next one replaces it"
        let remedy =
            kept.keeper == nil
            ? "hold it weakly between rounds, or cancel the task when the screen goes away"
            : "hand over a weak reference, or take it back when the screen goes away"
        let step =
            kept.keeper == nil ? "the task waits here, holding \(name)" : "\(keeper) holds \(name) strongly\(through)"
        return Audit.Leak(
            kind: .keptAlive, limit: kept.pilesUp ? nil : .bounded,
            message: "\(name) \(outcome), since \(keeper) keeps it\(through); \(remedy)", source: kept.source,
            proof: [Audit.Step(step, at: kept.store)], subject: "\(keeper) keeps \(name)", otherSubjects: [],
            nodes: nodes.all(kept.type))
    }
}
