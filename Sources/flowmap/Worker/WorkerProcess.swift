import FlowSupport
import Foundation
import GraphvizKit

/// A child process that runs Graphviz, so that its crash or hang is an error like any other.
struct WorkerProcess: Sendable {
    private let process: ChildProcess
    private let timeLimit: Int

    /// `nil` where the system starts no more processes.
    init?(command: [String], timeLimit: Int) {
        // A write to a worker that has died must fail, and not end this process.
        signal(SIGPIPE, SIG_IGN)
        guard let program = command.first,
            let process = try? ChildProcess(program, arguments: Array(command.dropFirst()), keepsErrors: false)
        else { return nil }
        self.process = process
        self.timeLimit = timeLimit
    }

    /// After a failure the process is gone, since an error can leave Graphviz's heap damaged.
    func run(_ job: GraphvizJob) -> GraphvizEngine.Outcome {
        let channel = WorkerChannel(input: process.output, output: process.input)
        let isSent = channel.send(job)
        guard !isSent || channel.hasMessage(within: timeLimit) else {
            stop()
            process.terminate()
            return .failure(.timedOut(seconds: timeLimit))
        }
        guard isSent, let outcome = channel.receiveOutcome() else {
            stop()
            return .failure(.crashed(process.ending(by: .now() + 5)?.description ?? "it gave no answer"))
        }
        if case .failure = outcome { stop() }
        return outcome
    }

    /// A worker ends as soon as its input does, also in the middle of a job. That needs no signal and no waiting.
    func stop() { try? process.input.close() }
}
