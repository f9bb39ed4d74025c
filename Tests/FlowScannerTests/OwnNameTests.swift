import FlowGraph
import FlowScanner
import Testing

/// What the app declares counts by its types and its code, whether its names say nothing or say the wrong thing.
struct OwnNameTests {
    private func home(_ members: String, _ declarations: String, beside files: [String: String] = [:]) throws -> Graph {
        try scan(
            """
            \(delegate(launching: "window?.rootViewController = UINavigationController(rootViewController: HomeViewController())"))
            final class HomeViewController: UIViewController {
                \(members)
                @objc func go() { navigationController?.pushViewController(DetailViewController(), animated: true) }
            }
            \(declarations)
            \(controllers("Detail"))
            """, beside: files)
    }

    @Test(arguments: [
        (#"Q(); b.p("Open")"#, "final class Q: UIButton { func p(_ x: String) { setTitle(x, for: .normal) } }"),
        (#"UIButton(); b.p("Open")"#, "extension UIButton { func p(_ x: String) { setTitle(x, for: .normal) } }"),
        (
            #"Q(); b.p(x: "gear", y: "Open")"#,
            "final class Q: UIControl { let z = UILabel(); func p(x: String, y: String) { z.text = y } }"
        ),
        (
            #"Q(x: "gear", y: "Open")"#,
            "final class Q: UIControl { let z = UILabel(); init(x: String, y: String) { z.text = y } }"
        ),
        (
            #"Q(); b.configure(title: "Wrong", x: "Open")"#,
            "final class Q: UIButton { func configure(title: String, x: String) { setTitle(x, for: .normal) } }"
        ),
    ])
    func theTextOfAButton(setUp: String, declaration: String) throws {
        let members = """
            override func viewDidLoad() {
                let b = \(setUp)
                b.addTarget(self, action: #selector(go), for: .touchUpInside)
            }
            """
        #expect(try home(members, declaration).ways(\.control) == ["Home push Detail: Open"])
    }

    @Test func viewsThatAreEachOthersTitlesHaveNone() throws {
        let members = """
            override func viewDidLoad() {
                let b = UIButton()
                \(String(repeating: "b.setTitle(b, for: .normal); ", count: 8))
                b.addTarget(self, action: #selector(go), for: .touchUpInside)
            }
            """
        #expect(try home(members, "").ways(\.control) == ["Home push Detail"])
    }

    @Test(arguments: [
        (#"bar.p("Done"); bar.q("Basket")"#, "Basket"), (#"bar.p("Done")"#, nil),
        (#"bar.q("Basket"); bar.q(user.name)"#, nil),
    ])
    func aPinnedBarsTitleIsWhatLandsInItsLabel(setUp: String, title: String?) throws {
        let members = """
            let bar = Q()
            override func viewDidLoad() {
                bar.topAnchor.constraint(equalTo: view.topAnchor).isActive = true
                \(setUp)
            }
            """
        let bar = """
            final class Q: UIView {
                let x = UIButton()
                let y = UILabel()
                func p(_ title: String) { x.setTitle(title, for: .normal) }
                func q(_ z: String) { y.text = z }
            }
            """
        #expect(try home(members, bar).screens.first { $0.name == "Home" }?.title == title)
    }

    @Test func aGeneratedTypeOfAnyNameLeadsToItsKeys() throws {
        let members = """
            override func viewDidLoad() {
                navigationItem.rightBarButtonItem =
                    UIBarButtonItem(title: Q.Home.open, style: .plain, target: self, action: #selector(go))
            }
            """
        let graph = try home(members, "", beside: ["en.lproj/Localizable.strings": #""home.open" = "Open";"#])
        #expect(graph.ways(\.control) == ["Home push Detail: Open"])
    }

    @Test func aSuffixMakesNoStackOfAScreen() throws {
        let members = "@objc func more() { present(StepNavigationController(), animated: true) }"
        let graph = try home(members, "final class StepNavigationController: UIViewController {}")
        #expect(graph.screens.contains { $0.type == "StepNavigationController" && $0.role == .page })
    }

    @Test(arguments: [
        ("q", "child = nil", true), ("q", "nav.dismiss(animated: true)", true), ("didFinish", "count += 1", false),
    ])
    func aFlowFinishesWhereItsParentEndsIt(method: String, body: String, finishes: Bool) throws {
        let graph = try scan(
            """
            \(delegate(launching: "main.start(); window?.rootViewController = main.nav", "let main = MainCoordinator()"))
            \(mainCoordinator)
                var child: BuyCoordinator?
                var count = 0
                func start() {
                    let home = TapViewController()
                    home.onTap = { [weak self] in self?.buy() }
                    nav.setViewControllers([home], animated: false)
                }
                func buy() {
                    child = BuyCoordinator(parent: self)
                    child?.start()
                }
                func \(method)() { \(body) }
            }
            final class BuyCoordinator {
                weak var parent: MainCoordinator?
                init(parent: MainCoordinator) { self.parent = parent }
                func start() {
                    let pay = PayViewController()
                    pay.onTap = { [weak self] in self?.parent?.\(method)() }
                    parent?.nav.present(pay, animated: true)
                }
            }
            final class TapViewController: UIViewController { var onTap: (() -> Void)?; @objc func tap() { onTap?() } }
            final class PayViewController: UIViewController { var onTap: (() -> Void)?; @objc func tap() { onTap?() } }
            """)
        #expect(graph.transitions.contains { $0.kind == .finish } == finishes)
    }

    @Test(arguments: [
        ("", "final class Q { func p() { MainCoordinator().q(1) } }"),
        (": P", "protocol P { func q(_ x: Int) }; final class Q: P { func q(_ x: Int) {} }"),
    ])
    func aFlowBeginsWithWhatItsMakerCallsOrItsKindHas(inherited: String, declarations: String) throws {
        var options = ScanOptions()
        options.launch = ["MainCoordinator"]
        let graph = try scan(
            """
            final class MainCoordinator\(inherited) {
                let nav = UINavigationController()
                func start() { nav.pushViewController(DetailViewController(), animated: true) }
                func q(_ x: Int) { nav.setViewControllers([HomeViewController()], animated: false) }
            }
            \(declarations)
            \(controllers("Home", "Detail"))
            """, options: options)
        #expect(graph.moves.filter { $0.contains("entry") } == ["Main: entry root Home"])
    }

    @Test(arguments: ["", "in window: UIWindow", "with link: URL?, animated: Bool"])
    func aFlowWithNoMakerBeginsWithTheFirstMethodThatItDoesNotCallItself(parameters: String) throws {
        var options = ScanOptions()
        options.launch = ["MainCoordinator"]
        let graph = try scan(
            """
            \(mainCoordinator)
                func open(_ id: Int) { nav.pushViewController(DetailViewController(), animated: true) }
                func p() { nav.pushViewController(OtherViewController(), animated: true) }
                func q(\(parameters)) {
                    nav.setViewControllers([HomeViewController()], animated: false)
                    nav.navigationItem.rightBarButtonItem = UIBarButtonItem(primaryAction: UIAction { _ in self.p() })
                }
            }
            \(controllers("Home", "Detail", "Other"))
            """, options: options)
        #expect(graph.moves.filter { $0.contains("entry") } == ["Main: entry root Home"])
    }

    @Test func aDelegateMethodIsToldFromThePropertyOfItsName() throws {
        let members = """
            let q = Q()
            override func viewDidLoad() { q.delegate = self }
            func q(_ q: Q, x: Int) { present(OtherViewController(), animated: true) }
            """
        let graph = try home(
            members, "final class Q: UIView { weak var delegate: AnyObject? }\n" + controllers("Other"))
        #expect(graph.ways() == ["Home push Detail", "Home present Other"])
    }

    @Test func aVerbSaysNothingOfWhatTheAppAddsToALibrarysType() throws {
        let members = "@objc func log() { Logger().present { OtherViewController() } }"
        let added = "extension Logger { func present(_ x: () -> Any) { info(\"\\(x())\") } }\n"
        let stated = try home(members, added + controllers("Other")).transitions.filter { !$0.guessed }
        #expect(stated.map(\.kind) == [.root, .push])
    }

    @Test(arguments: [#"Q(x: "gear", systemName: "wrong")"#, #"P(x: Image(systemName: "gear"))"#])
    func aViewHasTheIconThatItShows(label: String) throws {
        let graph = try scan(
            """
            \(app())
            struct HomeView: View {
                var body: some View { List { Text("Hello"); NavigationLink { DetailView() } label: { \(label) } } }
            }
            struct Q: View { let x: String; let systemName: String; var body: some View { Image(systemName: x) } }
            struct P: View { let x: Image; var body: some View { x } }
            \(views("Detail"))
            """)
        #expect(graph.ways { $0.touches?.last?.icon } == ["Home push Detail: gear"])
    }

    @Test(arguments: [(": ObservableObject", "Q"), ("", nil)])
    func aScreensOnlyWatchedObjectIsItsViewModel(inherited: String, model: String?) throws {
        let graph = try home(
            "let q = Q(); override func viewDidLoad() { q.load() }",
            "final class Q\(inherited) { func load() {} }")
        #expect(graph.screens.first { $0.name == "Home" }?.viewModel == model)
    }
}
