import FlowGraph
import FlowScanner
import TestSupport
import Testing

/// What a scan reads off the view tree, and what it does where the run misses a screen.
struct ViewTreeTests {
    private let shop = """
        \(app())
        struct HomeView: View {
            var body: some View {
                List {
                    Section("Today") { Banner(); NavigationLink("Cart") { CartView() } }
                    Toggle("Offers", isOn: .constant(true))
                }
                .toolbar { ToolbarItem { Button("Done") {} } }
            }
        }
        \(views("Cart"))
        """
    private let banner = ["Banner.swift": #"struct Banner: View { var body: some View { Text("Sale") } }"#]

    @Test func aScreensFilesHaveItsSuperclassItsCellsAndItsModels() throws {
        let parts = [
            "Base.swift": "class BaseViewController: UIViewController {}",
            "Cell.swift": "final class BadgeCell: UITableViewCell {}",
            "Filter.swift": "final class Filter: ObservableObject { static let shared = Filter() }",
        ]
        let source = """
            \(delegate(launching: "window?.rootViewController = HomeViewController()"))
            final class HomeViewController: BaseViewController {
                let filter = Filter.shared
                func cell(of table: UITableView) -> UIView? { table.dequeueReusableCell(withIdentifier: "") as? BadgeCell }
                @IBAction func open() { present(OtherViewController(), animated: true) }
            }
            """
        let others = ["Other.swift": controllers("Other"), "Unused.swift": "final class OldCell: UITableViewCell {}"]
        let home = try scan(source, beside: parts.merging(others) { $1 }).screens.first
        #expect(home?.files == ["App.swift"] + parts.keys.sorted())
    }

    @Test func aScreenHasItsElementsItsDeclarationAndItsFiles() throws {
        let home = try #require(try scan(shop, beside: banner).screens.first)
        let section = Graph.Element(
            .section, text: "Today",
            elements: [.init(.row, text: "Sale"), .init(.row, text: "Cart", opens: ["CartView"])])
        #expect(
            home.elements == [
                .init(.bar, elements: [.init(.button, text: "Done")]),
                .init(.list, elements: [section, .init(.toggle, text: "Offers")]),
            ])
        #expect(home.declaration == SourcePosition(file: "App.swift", line: 2))
        #expect(home.files == ["App.swift", "Banner.swift"])
    }

    @Test func theConfigurationSaysWhatIsAScreenAndWhatAPart() throws {
        var options = ScanOptions()
        (options.screens, options.parts) = (["Banner"], ["CartView"])
        #expect(try scan(shop, beside: banner, options: options).ways() == ["Home embed Banner"])
    }

    @Test func aScreenThatOneOtherMakesIsReachedByAGuessAndExplored() throws {
        let graph = try scan(
            """
            \(delegate(launching: "window?.rootViewController = HomeViewController()"))
            final class HomeViewController: UIViewController {
                @objc func tapped() { Overlay.reveal(CartViewController()) }
            }
            final class CartViewController: UIViewController {
                @objc func tapped() { present(PayViewController(), animated: true) }
            }
            \(controllers("Pay"))
            """)
        #expect(graph.ways { $0.guessed ? "guessed" : nil } == ["Home show Cart: guessed", "Cart present Pay"])
        #expect(graph.coverage?.screens.placed == 1 && graph.coverage?.screens.declared == 3)
    }

    @Test(arguments: ["third-screen-set-up", "wide-sheet-never-set"])
    func aMoveWhoseSenderIsInDoubtIsAGuess(name: String) throws {
        let graph = try SourceScanner().scan(directory: "\(packageRoot)/Tests/Cases/Idioms/\(name)").graph
        #expect(graph.transitions.contains { $0.guessed } && graph.transitions.contains { !$0.guessed })
    }

    @Test func aScreenDoesNotGetTheMovesOfItsDelegate() throws {
        let graph = try scan(
            """
            \(delegate(launching: "window?.rootViewController = HomeViewController()"))
            final class HomeViewController: UIViewController {
                @objc func help() { present(HelpViewController(), animated: true) }
                @objc func save() {
                    let save = SaveViewController()
                    save.delegate = self
                    present(save, animated: true)
                }
            }
            final class SaveViewController: UIViewController { weak var delegate: HomeViewController? }
            \(controllers("Help"))
            """)
        #expect(graph.ways() == ["Home present Help", "Home present Save"])
    }

    @Test func aLongCallThatManyScreensMakeGivesEachItsMove() throws {
        let pages = (0..<8).map { "Page\($0)" }
        let graph = try scan(
            """
            \(mainCoordinator)
                var count = 0
                func start() { nav.viewControllers = [\(pages.map { "\($0)ViewController(coordinator: self)" }.joined(separator: ", "))] }
                func signOut() {
                    \(String(repeating: "count = count + size\n", count: 400))
                    nav.present(LoginViewController(), animated: true)
                }
            }
            class BaseViewController: UIViewController {
                let coordinator: MainCoordinator
                init(coordinator: MainCoordinator) { self.coordinator = coordinator }
                @objc func tapped() { coordinator.signOut() }
            }
            \(pages.map { "final class \($0)ViewController: BaseViewController {}" }.joined(separator: "\n"))
            \(controllers("Login"))
            """)
        #expect(graph.ways() == Set(pages.map { "\($0) present Login" }))
    }

    @Test func aClassWithAnyNameIsACoordinatorIfItLeadsFromScreenToScreen() throws {
        let graph = try scan(
            """
            \(delegate(launching: "usher.begin(in: window)", "let usher = Usher()"))
            final class Usher {
                let stack = UINavigationController()
                func begin(in window: UIWindow?) {
                    window?.rootViewController = stack
                    stack.viewControllers = [HomeViewController(next: { self.onward() })]
                }
                func onward() { stack.pushViewController(HelpViewController(), animated: true) }
            }
            final class HomeViewController: UIViewController {
                let onNext: () -> Void
                init(next: @escaping () -> Void) { onNext = next }
                @objc func tapped() { onNext() }
            }
            \(controllers("Help"))
            """)
        #expect(graph.moves == ["Usher: entry root Home", "Usher: Home push Help on onNext"])
    }

    @Test func aLinkToAViewFromElsewhereIsUnresolved() throws {
        let graph = try scan(
            "\(app())\nstruct HomeView: View { var body: some View { NavigationLink(\"Pay\") { PaymentView() } } }")
        #expect(graph.unresolved.map(\.message) == ["PaymentView is not in the scanned source, so it is not drawn"])
    }
}
