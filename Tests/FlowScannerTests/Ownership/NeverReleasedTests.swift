import FlowAnalysis
import FlowGraph
import Testing

struct NeverReleasedTests {
    private let hub = """
        final class Hub {
            static let shared = Hub()
            private var members: [UIViewController] = []
            private var waiting: [() -> Void] = []
            var current: UIViewController?
            weak var front: UIViewController?
            func join(_ member: UIViewController) { members.append(member) }
            func leave(_ member: UIViewController) { members.removeAll { $0 === member } }
            func whenReady(_ work: @escaping () -> Void) { waiting.append(work) }
            func becomeReady() { waiting.forEach { $0() }; waiting = [] }
        }
        """

    private func severities(detail: String = "", home: String = "", other: String = "") throws -> [Finding.Severity] {
        let app = try TwoScreens(detail: detail, home: home, other: hub + "\n" + other)
        #expect(app.findings("never-released").allSatisfy { $0.severity == .note })
        let options = CheckOptions(rules: ["never-released": .warning])
        return app.findings("never-released", options: options).map(\.severity)
    }

    @Test func aSingletonKeepsAScreenUnlessItIsTakenBackInTime() throws {
        let (join, leave) = (loading("Hub.shared.join(self)") + "\n", "{ Hub.shared.leave(self) }")
        #expect(try severities(detail: join) == [.warning])
        #expect(try severities(detail: join + "deinit " + leave) == [.warning])
        #expect(try severities(detail: join + "override func viewDidDisappear(_ animated: Bool) " + leave) == [])
        #expect(try severities(detail: join + "@IBAction func close() " + leave) == [])
        #expect(try severities(home: join) == [])
    }

    @Test(arguments: [
        ("Hub.shared.current = self", [Finding.Severity.note]), ("Hub.shared.front = self", []),
        ("Hub.shared.whenReady { self.show() }", []),
    ])
    func whatTheSingletonReplacesOrDropsIsNoWarning(code: String, expected: [Finding.Severity]) throws {
        #expect(try severities(detail: loading(code)) == expected)
    }

    @Test(arguments: [
        ("Task { for await _ in $name.values { show() } }", true),
        ("Task { for await _ in NotificationCenter.default.notifications(named: .paid) { self.show() } }", true),
        ("Task { [weak self] in await self?.poll() }", true),
        ("Task { [weak self] in while !Task.isCancelled { self?.show() } }", false),
        ("Task { while true { await Clock.tick() } }", false),
        ("Task { for await _ in $name.values { show(); break } }", false),
        ("Task { for await _ in Download.progress() { show() } }", false),
    ])
    func aTaskKeepsWhatItHoldsWhileItWaitsForGood(code: String, leaks: Bool) throws {
        let members = "@Published var name = 0\nfunc show() {}\nfunc poll() async { while true { show() } }\n"
        #expect(try severities(detail: members + loading(code)) == (leaks ? [.warning] : []))
    }

    @Test(arguments: [("deinit", true), ("override func viewDidDisappear(_ animated: Bool)", false)])
    func cancellingHelpsOnlyBeforeDeinit(place: String, leaks: Bool) throws {
        let detail = """
            var task: Task<Void, Never>?
            \(loading("task = Task { while !Task.isCancelled { self.show() } }"))
            \(place) { task?.cancel() }
            """
        #expect(try severities(detail: detail).isEmpty != leaks)
    }
}
