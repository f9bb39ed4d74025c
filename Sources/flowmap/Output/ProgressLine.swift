import Dispatch
import FlowScanner
import FlowSupport

/// A count that rewrites its line on a terminal. Its seconds show life while one long piece of work holds the count.
final class ProgressLine: Sendable {
    private struct State {
        var text: String = "Scanning folders"
        var isOver: Bool = false
    }

    private static let pause: DispatchTimeInterval = .milliseconds(200)
    private static let clear: String = "\r\u{1B}[K"

    private let state: Locked<State> = Locked(State())
    private let start: ContinuousClock.Instant = .now

    /// `nil` where standard error is a file, a pipe or a terminal that cannot erase.
    init?() {
        guard Console.areErrorsOnATerminal, Console.environment("TERM") != "dumb" else { return nil }
        drawLater()
    }

    func show(_ stage: ScanStage, _ done: Int, of total: Int) {
        let work =
            switch stage {
            case .reading: "Scanning files"
            case .following: "Following coordinators and screens"
            case .rehearsing: "Looking for leaks"
            }
        state.withLock { state in
            state.text = "\(work): \(done) of \(total)"
            if done == 0 { draw(state) }
        }
    }

    func erase() {
        state.withLock { state in
            Console.write(Self.clear)
            state.isOver = true
        }
    }

    private func draw(_ state: State) {
        Console.write("\(Self.clear)\(state.text) (\(start.duration(to: .now).components.seconds) s)")
    }

    private func drawLater() {
        DispatchQueue.global().asyncAfter(deadline: .now() + Self.pause) { [self] in
            state.withLock { state in
                guard !state.isOver else { return }
                draw(state)
                drawLater()
            }
        }
    }
}
