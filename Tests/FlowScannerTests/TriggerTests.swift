import FlowGraph
import FlowScanner
import Testing

/// Which screen sets a move off, and by what name.
struct TriggerTests {
    @Test func aCoordinatorPropertyAndMovesBack() throws {
        let graph = try scan(
            """
            final class HomeViewController: UIViewController {
                weak var coordinator: MainCoordinator?
                @IBAction func tapped() { coordinator?.showDetail() }
            }
            final class DetailViewController: UIViewController {
                weak var coordinator: MainCoordinator?
                @IBAction func tapped() { coordinator?.goHome() }
                @IBAction func back() { navigationController?.popViewController(animated: true) }
            }
            \(mainCoordinator)
                func start() {
                    let home = HomeViewController()
                    home.coordinator = self
                    nav.viewControllers = [home]
                }
                func showDetail() { nav.pushViewController(DetailViewController(), animated: true) }
                func goHome() { nav.popToRootViewController(animated: true) }
            }
            """)
        #expect(
            graph.moves == [
                "Main: entry root Home", "Main: Home push Detail on showDetail", "Main: Detail popToRoot on goHome",
                "Main: Detail pop on back",
            ])
        #expect(graph.screens.first?.reporting == .property)
    }

    @Test func aProtocolCompositionAndAFinish() throws {
        let graph = try scan(
            """
            protocol Buying: AnyObject { func didBuy() }
            protocol Leaving: AnyObject { func didLeave() }
            final class HomeViewController: UIViewController {
                weak var delegate: (Buying & Leaving)?
                func tableView(_ tableView: UITableView, didSelectRowAt path: IndexPath) { delegate?.didBuy() }
                @objc func close() { delegate?.didLeave() }
            }
            \(mainCoordinator)
                var onFinish: (() -> Void)?
                func start() {
                    let home = HomeViewController()
                    home.delegate = self
                    nav.viewControllers = [home]
                }
            }
            extension MainCoordinator: Buying, Leaving {
                func didBuy() { nav.pushViewController(PayViewController(), animated: true) }
                func didLeave() { onFinish?() }
            }
            \(controllers("Pay"))
            """)
        #expect(
            graph.moves == ["Main: entry root Home", "Main: Home push Pay on didBuy", "Main: Home finish on didLeave"])
        #expect(graph.screens.first?.reporting == .protocol)
    }

    @Test func methodReferencesInAStructReachTheViewModel() throws {
        let graph = try scan(
            """
            struct Actions { let open: (Int) -> Void }
            final class HomeViewModel {
                let actions: Actions
                init(actions: Actions) { self.actions = actions }
                func select() { actions.open(1) }
            }
            final class HomeViewController: UIViewController {
                var viewModel: HomeViewModel!
                @objc func tapped() { viewModel.select() }
            }
            \(mainCoordinator)
                func start() {
                    let home = HomeViewController()
                    home.viewModel = HomeViewModel(actions: .init(open: showItem))
                    nav.viewControllers = [home]
                }
                private func showItem(id: Int) { nav.pushViewController(ItemViewController(), animated: true) }
            }
            \(controllers("Item"))
            """)
        #expect(graph.moves == ["Main: entry root Home", "Main: Home push Item on open"])
        #expect(graph.screens.first?.viewModel == "HomeViewModel")
    }

    @Test func combineOutputsCarryTheirCase() throws {
        let graph = try scan(
            """
            enum Output { case item, help }
            final class HomeViewModel {
                private let subject = PassthroughSubject<Output, Never>()
                var output: AnyPublisher<Output, Never> { subject.eraseToAnyPublisher() }
                func select() { subject.send(.item) }
            }
            final class HomeViewController: UIViewController {
                let viewModel = HomeViewModel()
                @objc func tapped() { viewModel.select() }
            }
            \(mainCoordinator)
                func start() {
                    let home = HomeViewController()
                    home.viewModel.output.sink { [weak self] in self?.handle($0) }.store(in: &bag)
                    nav.viewControllers = [home]
                }
                func handle(_ output: Output) {
                    switch output {
                    case .item: nav.pushViewController(ItemViewController(), animated: true)
                    case .help: nav.present(HelpViewController(), animated: true)
                    }
                }
            }
            \(controllers("Item", "Help"))
            """)
        #expect(graph.moves == ["Main: entry root Home", "Main: Home push Item on item", "Main: unknown present Help"])
    }

    @Test func rxChainsAndConfiguringOperators() throws {
        let graph = try scan(
            """
            final class HomeViewController: UIViewController {
                weak var coordinator: MainCoordinator?
                lazy var button = UIButton() &> { $0.isEnabled = true }
                override func viewDidLoad() {
                    button.rx.tap.withUnretained(self).bind { owner, _ in owner.coordinator?.showItem() }.disposed(by: bag)
                }
            }
            \(mainCoordinator)
                func start() { nav.viewControllers = [HomeViewController() &> { $0.coordinator = self }] }
                func showItem() { nav.pushViewController(ItemViewController(), animated: true) }
            }
            \(controllers("Item"))
            """)
        #expect(graph.moves == ["Main: entry root Home", "Main: Home push Item on showItem"])
    }

    @Test func aBarButtonAndAnAlertOnTheWay() throws {
        let graph = try scan(
            """
            \(mainCoordinator)
                func start() {
                    let home = HomeViewController()
                    home.navigationItem.rightBarButtonItem = UIBarButtonItem(title: t, target: self, action: #selector(add))
                    nav.viewControllers = [home]
                }
                @objc func add() {
                    let alert = UIAlertController(title: nil, message: nil, preferredStyle: .actionSheet)
                    alert.addAction(.init(title: "Add", style: .default) { _ in self.nav.present(FormViewController(), animated: true) })
                    nav.present(alert, animated: true)
                }
            }
            \(controllers("Home", "Form"))
            """)
        #expect(graph.moves == ["Main: entry root Home", "Main: Home present Form on add"])
    }

    @Test func aCellRelaysToItsScreen() throws {
        let graph = try scan(
            """
            protocol CellDelegate: AnyObject { func cellWasTapped() }
            final class HomeViewController: UIViewController, CellDelegate {
                var onOpen: (() -> Void)?
                func cellWasTapped() { onOpen?() }
            }
            \(mainCoordinator)
                func start() {
                    let home = HomeViewController()
                    home.onOpen = { [weak self] in self?.nav.pushViewController(ItemViewController(), animated: true) }
                    nav.viewControllers = [home]
                }
            }
            \(controllers("Item"))
            """)
        #expect(graph.moves == ["Main: entry root Home", "Main: Home push Item on onOpen"])
        #expect(graph.screens.first?.closures == ["onOpen"])
    }

    @Test func aParentGoesOnAfterItsChild() throws {
        let graph = try scan(
            """
            protocol LoginDelegate: AnyObject { func loginDidFinish() }
            final class LoginCoordinator {
                let nav = UINavigationController(rootViewController: LoginViewController())
                weak var delegate: LoginDelegate?
                func done() { delegate?.loginDidFinish() }
            }
            \(mainCoordinator)
                var login: LoginCoordinator?
                func start() {
                    let child = LoginCoordinator()
                    child.delegate = self
                    login = child
                    nav.present(child.nav, animated: true)
                }
            }
            extension MainCoordinator: LoginDelegate {
                func loginDidFinish() { login = nil; nav.viewControllers = [HomeViewController()] }
            }
            \(controllers("Login", "Home"))
            """)
        #expect(
            graph.moves == [
                "Main: entry present [Login]", "Main: after [Login] root Home on loginDidFinish",
                "Login: entry root Login", "Login: unknown finish",
            ])
    }

    @Test func stateSaysWhichScreenComesNext() throws {
        let graph = try scan(
            """
            enum Step { case name, age, done }
            class StepViewController: UIViewController {
                weak var coordinator: MainCoordinator?
                @objc func tapped() { coordinator?.next() }
            }
            final class NameViewController: StepViewController {}
            final class AgeViewController: StepViewController {}
            \(mainCoordinator)
                var step = Step.name
                func start() {
                    step = .name
                    nav.viewControllers = [NameViewController()]
                }
                func next() {
                    switch step {
                    case .name:
                        step = .age
                        nav.pushViewController(AgeViewController(), animated: true)
                    case .age: nav.pushViewController(DoneViewController(), animated: true)
                    case .done: break
                    }
                }
            }
            \(controllers("Done"))
            """)
        let pairs = graph.transitions.filter { $0.origin == .screen }.map { "\($0.from) \($0.to ?? "")" }
        #expect(
            pairs == [
                "MainCoordinator/NameViewController MainCoordinator/AgeViewController",
                "MainCoordinator/AgeViewController MainCoordinator/DoneViewController",
            ])
    }

    @Test func aRouteThroughALibrarysRouterComesBack() throws {
        let graph = try scan(
            """
            enum AppRoute { case home, help }
            final class HomeViewController: UIViewController { var onHelp: (() -> Void)? }
            \(mainCoordinator)
                lazy var router = QueueingRouter(self)
                func start() { router.present(.home) }
                func queue(_ queue: QueueingRouter, perform request: Request) {
                    switch request.route {
                    case .home:
                        let home = HomeViewController()
                        home.onHelp = { self.router.present(.help) }
                        nav.viewControllers = [home]
                    case .help: nav.present(HelpViewController(), animated: true)
                    }
                }
            }
            \(controllers("Help"))
            """)
        #expect(graph.moves == ["Main: entry root Home", "Main: Home present Help on help"])
    }

    @Test func literalDeepLinks() throws {
        let graph = try scan(
            """
            enum Link {
                case offers, unknown
                init(url: URL) {
                    guard url.scheme == "shop" else { self = .unknown; return }
                    switch url.host {
                    case "offers": self = .offers
                    default: self = .unknown
                    }
                }
            }
            \(mainCoordinator)
                func start() { nav.viewControllers = [HomeViewController()] }
                func open(_ url: URL) { if url.path == "/help" { nav.present(HelpViewController(), animated: true) } }
                func handle(_ link: Link) { if case .offers = link { nav.present(OffersViewController(), animated: true) } }
            }
            \(controllers("Home", "Help", "Offers"))
            """)
        #expect(graph.deepLinks.map(\.pattern) == ["/help", "shop://offers"])
        #expect(
            graph.deepLinks.map(\.to) == ["MainCoordinator/HelpViewController", "MainCoordinator/OffersViewController"])
    }

    @Test func aTargetAndSelectorThatTheAppsOwnButtonPerforms() throws {
        let graph = try scan(
            """
            \(mainCoordinator)
                func start() {
                    nav.viewControllers = [StepViewController(action: Action(target: self, selector: #selector(next)))]
                }
                @objc func next() { nav.pushViewController(HelpViewController(), animated: true) }
            }
            struct Action {
                let run: () -> Void
                init(target: AnyObject, selector: Selector) { run = { [weak target] in _ = target?.perform(selector) } }
            }
            final class StepViewController: UIViewController {
                let action: Action
                init(action: Action) { self.action = action }
                @objc func tapped() { action.run() }
            }
            \(controllers("Help"))
            """)
        #expect(graph.moves == ["Main: entry root Step", "Main: Step push Help on next"])
    }

    @Test func aScreenThatIsGivenASecondObjectOfItsCoordinatorsType() throws {
        let graph = try scan(
            """
            \(mainCoordinator)
                func start() { nav.viewControllers = [ScreenFactory().makeHome()] }
                func showHelp() { nav.pushViewController(HelpViewController(), animated: true) }
            }
            struct ScreenFactory {
                func makeHome() -> UIViewController {
                    let home = HomeViewController()
                    home.coordinator = MainCoordinator()
                    return home
                }
            }
            final class HomeViewController: UIViewController {
                var coordinator: MainCoordinator?
                @objc func tapped() { coordinator?.showHelp() }
            }
            \(controllers("Help"))
            """)
        #expect(graph.moves == ["Main: entry root Home", "Main: Home push Help on showHelp"])
    }

    @Test func aModelThatRecomputesWithoutEndLeavesStepsForTheRest() throws {
        let sums = (0..<30).map {
            "func sum\($0)() -> Int { \(String(repeating: "count + ", count: 150))sum\($0 + 1)() + sum\($0 + 1)() }"
        }
        let handlers = (0..<40).map { "@objc func changed\($0)() { model.recompute() }" }
        let graph = try scan(
            """
            \(mainCoordinator)
                func start() { nav.viewControllers = [HomeViewController(coordinator: self)] }
                func showHelp() { nav.pushViewController(HelpViewController(), animated: true) }
            }
            final class WalletModel {
                var count = 0
                var coordinator: MainCoordinator?
                func recompute() { count = sum0() }
                \(sums.joined(separator: "\n"))
            }
            final class HomeViewController: UIViewController {
                let model = WalletModel()
                let coordinator: MainCoordinator
                init(coordinator: MainCoordinator) { (self.coordinator, model.coordinator) = (coordinator, coordinator) }
                \(handlers.joined(separator: "\n"))
                @objc func tapped() { coordinator.showHelp() }
            }
            \(controllers("Help"))
            """)
        #expect(graph.unresolved.isEmpty)
        #expect(graph.moves == ["Main: entry root Home", "Main: Home push Help on showHelp"])
    }

    @Test func aDelegateMethodThatIsNamedLikeAProperty() throws {
        let graph = try scan(
            """
            \(mainCoordinator)
                func start() { nav.viewControllers = [HomeViewController(coordinator: self)] }
                func showHelp() { nav.pushViewController(HelpViewController(), animated: true) }
            }
            final class HomeViewController: UIViewController {
                let coordinator: MainCoordinator
                init(coordinator: MainCoordinator) { self.coordinator = coordinator }
                override func viewDidLoad() {
                    view.backgroundColor = .white
                    view.addSubview(BannerView())
                }
                func view(_ banner: BannerView, didSelectHelp sender: UIButton) { coordinator.showHelp() }
            }
            \(controllers("Help"))
            """)
        #expect(graph.moves == ["Main: entry root Home", "Main: Home push Help on showHelp"])
    }

    @Test func dismissingInAPickersDelegateMethodLeavesNoScreen() throws {
        let graph = try scan(
            """
            \(mainCoordinator)
                func start() { nav.present(EditViewController(), animated: true) }
            }
            final class EditViewController: UIViewController {
                func picker(_ picker: PHPickerViewController, didFinishPicking results: [Item]) { dismiss(animated: true) }
                @objc func close() { dismiss(animated: true) }
            }
            """)
        #expect(graph.moves == ["Main: entry present Edit", "Main: Edit dismiss on close"])
    }
}
