import GraphvizKit

extension GraphvizEngine {
    /// Large work goes to worker processes. Small work stays here, where a crash or a hang still gets its message.
    static let contained: GraphvizEngine = GraphvizEngine { jobs in
        let isSmall: Bool = jobs.reduce(0) { $0 + $1.cost } < WorkerPool.costOfStarting
        return isSmall ? LastWords.guarding { inProcess.run(jobs) } : WorkerPool().run(jobs)
    }
}
