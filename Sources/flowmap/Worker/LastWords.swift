import FlowSupport
import Foundation
import GraphvizKit

/// Ends the process with a message and exit status 1 where Graphviz crashes or hangs within it.
enum LastWords {
    private static let turn: Locked<Void> = Locked(())
    // A signal handler must not allocate, so both messages are ready beforehand.
    private static let crash: [UInt8] = Array("error: \(GraphvizError.crashed("a fatal signal"))\n".utf8)
    private static let hang: [UInt8] = Array("error: \(GraphvizError.timedOut(seconds: WorkerPool.timeLimit))\n".utf8)

    static func guarding<Value>(_ work: () -> Value) -> Value {
        turn.withLock { _ in
            _ = (crash, hang)
            let signals = [SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGALRM]
            var previous = Array(repeating: sigaction(), count: signals.count)
            for (index, number) in signals.enumerated() {
                sigaction(number, nil, &previous[index])
                signal(number) { number in
                    let message = number == SIGALRM ? LastWords.hang : LastWords.crash
                    write(STDERR_FILENO, message, message.count)
                    _exit(1)
                }
            }
            alarm(UInt32(WorkerPool.timeLimit))
            defer {
                alarm(0)
                for (index, number) in signals.enumerated() { sigaction(number, &previous[index], nil) }
            }
            return work()
        }
    }
}
