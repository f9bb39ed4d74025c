import GraphvizKit

extension GraphvizEngine {
    /// Large work goes to worker processes. Small work stays here, where a crash or a hang still gets its message.
    static var contained: GraphvizEngine { contained(expectingScreens: 0) }

    /// Workers that are started and never used end with this process.
    static func contained(expectingScreens count: Int) -> GraphvizEngine {
        let pool = WorkerPool()
        if count >= WorkerPool.costOfStarting { pool.prepare(forCost: count) }
        return GraphvizEngine { jobs in
            let isSmall = jobs.reduce(0) { $0 + $1.cost } < WorkerPool.costOfStarting
            return isSmall ? LastWords.guarding { inProcess.run(jobs) } : pool.run(jobs)
        }
    }
}
