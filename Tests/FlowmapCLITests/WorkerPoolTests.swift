import GraphvizKit
import TestSupport
import Testing

@testable import flowmap

struct WorkerPoolTests {
    private let jobs = (1...6).map { count in
        GraphvizJob(
            .geometry, dot: "digraph g { \((0...count).map { "n\($0)" }.joined(separator: " -> ")) }", cost: 1000)
    }

    @Test func workersGiveWhatTheLibraryGives() {
        var canvas = Canvas(size: Point(x: 20, y: 20), background: "#FFFFFF")
        canvas.dot(at: Point(x: 10, y: 10), radius: 5, color: "#FF0000")
        let mixed = jobs + [GraphvizJob(.geometry, dot: "digraph g { a [label=<<b>] }"), canvas.job(.png, scale: 1)]
        let outcomes = WorkerPool(command: [flowmapPath, "layout-worker"]).run(mixed)
        #expect(outcomes.map { try? $0.get() } == GraphvizEngine.inProcess.run(mixed).map { try? $0.get() })
        #expect(outcomes.count { (try? $0.get()) == nil } == 1)
    }

    @Test(arguments: [("kill -SEGV $$", "signal 11"), ("exit 1", "exit status 1")])
    func aCrashIsAnError(script: String, cause: String) {
        #expect(
            WorkerPool(command: ["/bin/sh", "-c", script]).run(jobs) == jobs.map { _ in .failure(.crashed(cause)) })
    }

    @Test func aHangIsAnError() {
        let outcomes = WorkerPool(command: ["/bin/sleep", "600"], timeLimit: 1).run(jobs)
        #expect(outcomes == jobs.map { _ in .failure(.timedOut(seconds: 1)) })
    }

    @Test func whereNoProcessStartsTheWorkIsDoneHere() {
        #expect(WorkerPool(command: ["/nowhere/flowmap"]).run(jobs) == GraphvizEngine.inProcess.run(jobs))
    }
}
