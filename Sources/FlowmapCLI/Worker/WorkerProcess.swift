import FlowSupport
import GraphvizKit

#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

/// A child process that runs Graphviz, so that its crash or hang is an error like any other.
struct WorkerProcess: Sendable {
    private let process: ChildProcess
    private let socket: Int32
    private let timeLimit: Int

    /// Between making a socket and marking it, another thread's child would inherit it and keep it open.
    private static let spawning: Locked<Void> = Locked(())

    /// `nil` where the system starts no more processes.
    init?(command: [String], timeLimit: Int) {
        guard let child: (process: ChildProcess, socket: Int32) = Self.spawning.withLock({ _ in Self.spawn(command) })
        else {
            return nil
        }
        (process, socket) = child
        self.timeLimit = timeLimit
        var limit: timeval = timeval(tv_sec: timeLimit, tv_usec: 0)
        for option in [SO_RCVTIMEO, SO_SNDTIMEO] {
            setsockopt(socket, SOL_SOCKET, option, &limit, socklen_t(MemoryLayout<timeval>.size))
        }
    }

    /// After a failure the process is gone, since an error can leave Graphviz's heap damaged.
    func run(_ job: GraphvizJob) -> GraphvizEngine.Outcome {
        let channel: WorkerChannel = WorkerChannel(input: socket, output: socket)
        if channel.send(job), let outcome: GraphvizEngine.Outcome = channel.receiveOutcome() {
            if case .failure = outcome { stop() }
            return outcome
        }
        let isLate: Bool = errno == EAGAIN
        let status: Int32 = stop()
        if isLate { return .failure(.timedOut(seconds: timeLimit)) }
        return .failure(.crashed(status & 0x7F == 0 ? "exit status \(status >> 8 & 0xFF)" : "signal \(status & 0x7F)"))
    }

    /// Gives the status with which the process ended.
    @discardableResult
    func stop() -> Int32 {
        defer { close(socket) }
        return process.terminate()
    }

    private static func spawn(_ command: [String]) -> (process: ChildProcess, socket: Int32)? {
        #if canImport(Darwin)
            let kind: Int32 = SOCK_STREAM
        #else
            let kind: Int32 = Int32(SOCK_STREAM.rawValue)
        #endif
        // A write to a worker that has died must fail, and not end this process.
        signal(SIGPIPE, SIG_IGN)
        var ends: [Int32] = [-1, -1]
        guard socketpair(AF_UNIX, kind, 0, &ends) == 0 else { return nil }
        // Where standard input is closed, a socket would take its number and be closed along with it.
        ends = ends.map { end in
            defer { close(end) }
            return fcntl(end, F_DUPFD_CLOEXEC, 3)
        }
        defer { close(ends[1]) }
        let streams: [ChildProcess.Stream] = [.descriptor(ends[1]), .descriptor(ends[1]), .file("/dev/null")]
        guard let process: ChildProcess = try? ChildProcess(command, streams: streams) else {
            close(ends[0])
            return nil
        }
        return (process, ends[0])
    }
}
