import FlowGraph
import Testing

/// What the app builds is the app, whatever it is called. Only previews and tests have doubles.
struct DoubleTests {
    @Test(arguments: ["PhotoPreview", "PayStub", "MockExam", "SpyGame", "FakeNews"])
    func noNameMakesADouble(name: String) throws {
        let graph = try scan(
            """
            @main final class \(name)Delegate: UIResponder, UIApplicationDelegate {
                func application(_ app: UIApplication, didFinishLaunchingWithOptions options: [String: Any]?) -> Bool {
                    \(name)Coordinator().start()
                    return true
                }
            }
            final class \(name)Coordinator {
                func start() { nav.pushViewController(\(name)ViewController(), animated: true) }
            }
            final class \(name)ViewController: UIViewController {
                var reload: (() -> Void)?
                override func viewDidLoad() { reload = { self.load() } }
                func load() {}
            }
            """)
        #expect(graph.coordinators.compactMap(\.type) == ["\(name)Coordinator"])
        #expect(graph.coverage?.screens.placed == 1)
        #expect(graph.audit?.leaks.count == 1)
    }

    @Test func aTypeThatPreviewsMakeGivesWayToTheOneThatTheyDoNot() throws {
        let graph = try scan(
            """
            \(delegate(launching: "register(First(), Second()); window?.rootViewController = \(stack(of: "Home"))"))
            protocol Maker { func make() -> UIViewController }
            struct First: Maker { func make() -> UIViewController { AViewController() } }
            struct Second: Maker { func make() -> UIViewController { BViewController() } }
            final class HomeViewController: UIViewController {
                var maker: Maker!
                @objc func tap() { show(maker.make(), sender: nil) }
            }
            \(controllers("A", "B"))
            #Preview { HomeViewController(maker: Second()) }
            """)
        #expect(graph.ways() == ["Home push A"])
    }

    @Test(arguments: [
        "", "#Preview { HomeViewController(maker: Second()) }",
        "struct Shot: PreviewProvider { static var previews: some View { Host(maker: Second()) } }",
    ])
    func aTypeThatTheAppNeverNamesIsNotInjected(preview: String) throws {
        let graph = try scan(
            """
            \(delegate(launching: "register(First()); window?.rootViewController = \(stack(of: "Home"))"))
            protocol Maker { func make() -> UIViewController }
            struct First: Maker { func make() -> UIViewController { AViewController() } }
            struct Second: Maker { func make() -> UIViewController { BViewController() } }
            final class HomeViewController: UIViewController {
                var maker: Maker!
                @objc func tap() { show(maker.make(), sender: nil) }
            }
            \(controllers("A", "B"))
            \(preview)
            """)
        #expect(graph.ways() == ["Home push A"])
    }
}
