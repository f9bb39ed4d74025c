import Dispatch
import FlowSupport
import Foundation
import Testing

@testable import FlowScanner

struct CrewTests {
    private func crew(threads: Int) -> Crew {
        var options = ScanOptions()
        options.threads = threads
        return Crew(options)
    }

    @Test(arguments: [1, 3]) func stagesThatOverlapShareTheCores(threads: Int) {
        let (crew, running) = (crew(threads: threads), Locked((now: 0, most: 0)))
        let stage: @Sendable () -> [Int] = {
            crew.map(Array(0..<30), in: nil) { item in
                running.withLock { $0 = ($0.now + 1, max($0.most, $0.now + 1)) }
                Thread.sleep(forTimeInterval: 0.001)
                running.withLock { $0.now -= 1 }
                return item * 2
            }
        }
        let (first, second) = Workers.both(stage, stage)
        #expect(first == (0..<30).map { $0 * 2 } && second == first)
        #expect(running.withLock { $0.most } <= threads)
    }

    @Test func aCoreThatWaitsDoesChores() {
        let (crew, chore) = (crew(threads: 2), DispatchSemaphore(value: 0))
        let waiting: @Sendable () -> DispatchTimeoutResult = { chore.wait(timeout: .now() + 60) }
        crew.addChores(for: [0]) { _ in chore.signal() }
        #expect(crew.map([0], in: nil) { _ in waiting() } == [.success])
        crew.addChores(for: [0]) { _ in chore.signal() }
        #expect(crew.runAmongChores(waiting) == .success)
    }

    @Test func oneCoreDoesNone() {
        let (crew, done) = (crew(threads: 1), Locked(0))
        crew.addChores(for: [0, 1]) { _ in done.withLock { $0 += 1 } }
        #expect(crew.map([1, 2], in: nil) { $0 } + [crew.runAmongChores { 3 }] == [1, 2, 3])
        #expect(done.withLock { $0 } == 0)
    }
}
