import FlowSupport

/// A count that rewrites its line on a terminal.
final class ProgressLine: Sendable {
    private let shownPercent: Locked<Int?> = Locked(nil)

    /// `nil` where standard error is a file, a pipe or a terminal that cannot erase.
    init?() {
        guard Console.areErrorsOnATerminal, Console.environment("TERM") != "dumb" else { return nil }
    }

    func show(_ done: Int, of total: Int) {
        let percent = done * 100 / max(total, 1)
        shownPercent.withLock { shown in
            guard shown != percent else { return }
            shown = percent
            Console.write("\r\u{1B}[KScanning \(done) of \(total) files")
        }
    }

    func erase() { shownPercent.withLock { if $0 != nil { Console.write("\r\u{1B}[K") } } }
}
