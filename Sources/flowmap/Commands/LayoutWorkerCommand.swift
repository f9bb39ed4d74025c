import FlowSupport
import Foundation
import GraphvizKit

/// Carries out the jobs that another flowmap sends, until that one hangs up.
struct LayoutWorkerCommand: Command {
    static let usage: Usage = Usage(name: "layout-worker", summary: "Run Graphviz for another flowmap.", isHidden: true)

    func run(_ arguments: Arguments) throws {
        // Swift's crash handler starts a backtracer that nobody reads, and that can outlive this process for ever.
        for number in [SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGTRAP, SIGQUIT] { signal(number, SIG_DFL) }
        let channel = WorkerChannel(input: .standardInput, output: .standardOutput)
        let (jobs, arrivals) = (Locked<[GraphvizJob]>([]), DispatchSemaphore(value: 0))
        // The channel is read even while Graphviz works, since its end says that the sender is done, or dead.
        Thread.detachNewThread {
            while let job = channel.receiveJob() {
                jobs.withLock { $0.append(job) }
                arrivals.signal()
            }
            _exit(0)
        }
        repeat { arrivals.wait() } while channel.send(Graphviz.run(jobs.withLock { $0.removeFirst() }))
    }
}
