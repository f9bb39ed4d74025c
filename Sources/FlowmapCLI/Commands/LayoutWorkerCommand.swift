import GraphvizKit

#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

/// Carries out the jobs that another flowmap sends, until that one hangs up.
struct LayoutWorkerCommand: Command {
    static let usage: Usage = Usage(name: "layout-worker", summary: "Run Graphviz for another flowmap.", isHidden: true)

    func run(_ arguments: Arguments) throws {
        // Swift's crash handler starts a backtracer that nobody reads, and that can outlive this process for ever.
        for number in [SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGTRAP, SIGQUIT] { signal(number, SIG_DFL) }
        let channel: WorkerChannel = WorkerChannel(input: STDIN_FILENO, output: STDOUT_FILENO)
        while let job: GraphvizJob = channel.receiveJob() {
            // The sender ends a worker that hangs. This is for when the sender is gone too.
            alarm(UInt32(2 * WorkerPool.timeLimit))
            let outcome: GraphvizEngine.Outcome = Graphviz.run(job)
            alarm(0)
            guard channel.send(outcome) else { return }
        }
    }
}
