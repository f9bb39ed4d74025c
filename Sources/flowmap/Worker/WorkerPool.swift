import FlowSupport
import Foundation
import GraphvizKit

/// Spreads jobs over worker processes, since Graphviz cannot use threads.
struct WorkerPool: Sendable {
    /// Seconds for one job.
    static let timeLimit: Int =
        Console.environment("FLOWMAP_LAYOUT_TIMEOUT").flatMap { Int($0) }.map { min(max($0, 1), 86_400) } ?? 60
    /// Less work than this is done before a process would have started.
    static let costOfStarting: Int = 400

    private let command: [String]
    private let timeLimit: Int

    private let idle: Locked<[WorkerProcess]> = Locked([])

    init(
        command: [String] = [Bundle.main.executablePath ?? "", LayoutWorkerCommand.usage.name],
        timeLimit: Int = Self.timeLimit
    ) {
        self.command = command
        self.timeLimit = timeLimit
    }

    /// Starts the workers that so much work will need, so that they load while the jobs are being made.
    func prepare(forCost cost: Int) {
        let workers = (0..<Self.workerCount(forCost: cost)).compactMap { _ in
            WorkerProcess(command: command, timeLimit: timeLimit)
        }
        idle.withLock { $0 += workers }
    }

    func run(_ jobs: [GraphvizJob]) -> [GraphvizEngine.Outcome] {
        let cost = jobs.reduce(0) { $0 + $1.cost }
        // One hang is enough to wait for.
        let hang: Locked<GraphvizError?> = Locked(nil)
        defer { while let worker = idle.withLock({ $0.popLast() }) { worker.stop() } }
        return Workers.map(jobs, threads: Self.workerCount(forCost: cost)) { job in
            if let error = hang.withLock({ $0 }) { return .failure(error) }
            guard
                let worker = idle.withLock({ $0.popLast() })
                    ?? WorkerProcess(command: command, timeLimit: timeLimit)
            else { return Graphviz.run(job) }
            let outcome = worker.run(job)
            if case .success = outcome { idle.withLock { $0.append(worker) } }
            if case .failure(.timedOut) = outcome { hang.withLock { $0 = .timedOut(seconds: timeLimit) } }
            return outcome
        }
    }

    private static func workerCount(forCost cost: Int) -> Int {
        min(Workers.coreCount, 8, 1 + cost / (2 * costOfStarting))
    }
}
