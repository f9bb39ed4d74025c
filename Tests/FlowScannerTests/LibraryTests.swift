import FlowGraph
import FlowScanner
import Testing

/// Apps on XCoordinator, RxFlow, Stinsen and SwiftState.
struct LibraryTests {
    @Test func xCoordinator() throws {
        let graph = try scan(
            """
            enum ShopRoute: Route { case home, item, pay(StrongRouter<PayRoute>?), back }
            final class ShopCoordinator: NavigationCoordinator<ShopRoute> {
                init() { super.init(initialRoute: .home) }
                override func prepareTransition(for route: ShopRoute) -> NavigationTransition {
                    switch route {
                    case .home: return .push(HomeViewController(router: unownedRouter))
                    case .item: return .push(ItemViewController())
                    case .pay(let router):
                        if let router { return .present(router) }
                        return .present(PayCoordinator())
                    case .back: return .pop()
                    }
                }
            }
            final class HomeViewController: UIViewController {
                let router: UnownedRouter<ShopRoute>
                init(router: UnownedRouter<ShopRoute>) { self.router = router }
                @objc func open() { router.trigger(.item) }
            }
            final class ItemViewController: UIViewController {
                var router: UnownedRouter<ShopRoute>!
                @objc func buy() { router.trigger(.pay(nil)) }
                @objc func leave() { router.trigger(.back) }
            }
            final class PayCoordinator: PageCoordinator<PayRoute> { init() { super.init(pages: [CardViewController()]) } }
            \(controllers("Card"))
            """)
        #expect(
            graph.moves == [
                "Shop: entry push Home", "Shop: Home push Item on item", "Shop: Item present [Pay] on pay",
                "Shop: Item pop on back", "Pay: entry root Pages", "Pay: Pages embed Card",
            ])
    }

    @Test(arguments: [
        ("TabBarCoordinator", "tabs: [feed]", "Home: Tabs tab [Feed]"),
        ("PageCoordinator", "pages: [feed]", "Home: Pages embed [Feed]"),
        ("SplitCoordinator", "master: feed", "Home: entry root [Feed]"),
    ])
    func aChildThatIsHandedToACoordinatorIsItsOwn(base: String, arguments: String, start: String) throws {
        let graph = try scan(
            """
            import XCoordinator
            enum AppRoute: Route { case login, home }
            final class AppCoordinator: NavigationCoordinator<AppRoute> {
                init() { super.init(initialRoute: .login) }
                override func prepareTransition(for route: AppRoute) -> NavigationTransition {
                    switch route {
                    case .login: return .push(LoginViewController(router: unownedRouter))
                    case .home: return .present(HomeCoordinator(feed: FeedCoordinator().strongRouter))
                    }
                }
            }
            final class LoginViewController: UIViewController {
                let router: UnownedRouter<AppRoute>
                init(router: UnownedRouter<AppRoute>) { self.router = router }
                override func viewDidLoad() {
                    navigationItem.rightBarButtonItem = UIBarButtonItem(
                        title: "Enter", style: .plain, target: self, action: #selector(enter))
                }
                @objc func enter() { router.trigger(.home) }
            }
            final class HomeCoordinator: \(base)<HomeRoute> {
                let feed: StrongRouter<FeedRoute>
                init(feed: StrongRouter<FeedRoute>) {
                    self.feed = feed
                    super.init(\(arguments))
                }
            }
            enum FeedRoute: Route { case list }
            final class FeedCoordinator: NavigationCoordinator<FeedRoute> {
                init() { super.init(initialRoute: .list) }
                override func prepareTransition(for route: FeedRoute) -> NavigationTransition {
                    .push(FeedViewController())
                }
            }
            \(controllers("Feed"))
            """)
        #expect(graph.moves.filter { $0.contains("[Feed]") } == [start])
        #expect(graph.transitions.filter { $0.control == "Enter" }.map(\.kind) == [.present])
    }

    @Test func rxFlow() throws {
        let graph = try scan(
            """
            enum AppStep: Step { case feed, post, settings, done }
            final class AppFlow: Flow {
                let nav = UINavigationController()
                func navigate(to step: Step) -> FlowContributors {
                    guard let step = step as? AppStep else { return .none }
                    switch step {
                    case .feed:
                        let feed = FeedViewController()
                        nav.pushViewController(feed, animated: false)
                        return .one(flowContributor: .contribute(withNextPresentable: feed, withNextStepper: FeedReactor()))
                    case .settings:
                        let (flow, first) = (SettingsFlow(), OneStepper(withSingleStep: AppStep.settings))
                        Flows.use(flow, when: .created) { root in self.nav.present(root, animated: true) }
                        return .one(flowContributor: .contribute(withNextPresentable: flow, withNextStepper: first))
                    default: return .none
                    }
                }
            }
            final class AppStepper: Stepper { var initialStep: Step { AppStep.feed } }
            final class FeedReactor: Stepper {
                let steps = PublishRelay<Step>()
                func mutate(action: Action) { steps.accept(AppStep.settings) }
            }
            final class SettingsFlow: Flow {
                var root: Presentable { nav }
                let nav = UINavigationController()
                func navigate(to step: Step) -> FlowContributors {
                    switch step {
                    case AppStep.settings: nav.pushViewController(SettingsViewController(), animated: false)
                    case AppStep.post: nav.present(PostViewController(), animated: false)
                    case AppStep.done: return .end(forwardToParentFlowWithStep: AppStep.done)
                    default: break
                    }
                    return .none
                }
            }
            final class SettingsViewController: UIViewController, Stepper {
                let steps = PublishRelay<Step>()
                @objc func close() { steps.accept(AppStep.done) }
            }
            \(controllers("Feed", "Post"))
            """)
        #expect(
            graph.moves == [
                "App: entry push Feed", "App: Feed present [Settings] on settings", "Settings: entry push Settings",
                "Settings: unknown present Post", "Settings: Settings finish on done",
            ])
    }

    @Test func stinsen() throws {
        let graph = try scan(
            """
            final class ShopCoordinator: NavigationCoordinatable {
                let stack = NavigationStack(initial: \\ShopCoordinator.start)
                @Root var start = makeStart
                @Route(.push) var item = makeItem
                @Route(.modal) var pay = makePay
                @ViewBuilder func makeStart() -> some View { HomeView() }
                @ViewBuilder func makeItem(id: Int) -> some View { ItemView() }
                func makePay() -> NavigationViewCoordinator<PayCoordinator> { NavigationViewCoordinator(PayCoordinator()) }
            }
            final class PayCoordinator: TabCoordinatable {
                var child = TabChild(startingItems: [\\PayCoordinator.card])
                @Route(tabItem: makeLabel) var card = makeCard
                func makeCard() -> some View { CardView() }
            }
            struct HomeView: View {
                @EnvironmentObject var router: ShopCoordinator.Router
                var body: some View { Button("Open") { router.route(to: \\.item, 1) } }
            }
            \(views("Item", "Card"))
            """)
        #expect(
            graph.moves == [
                "Shop: entry root Home", "Shop: Home push Item on item", "Shop: unknown sheet [Pay]",
                "Pay: entry root Tabs", "Pay: Tabs tab Card",
            ])
    }

    @Test func swiftState() throws {
        let graph = try scan(
            """
            final class HomeViewController: UIViewController { var onHelp: (() -> Void)? }
            \(mainCoordinator)
                let machine = StateMachine<State, Event>(state: .initial)
                init() {
                    machine.addRoutes(event: .start, transitions: [.initial => .home]) { _ in self.showHome() }
                    machine.addAnyHandler(.any => .any) { context in
                        if case .help = context.event { self.nav.present(HelpViewController(), animated: true) }
                    }
                }
                func start() { machine.tryEvent(.start) }
                func showHome() {
                    let home = HomeViewController()
                    home.onHelp = { self.machine.tryEvent(.help) }
                    nav.viewControllers = [home]
                }
            }
            \(controllers("Help"))
            """)
        #expect(graph.moves == ["Main: entry root Home", "Main: Home present Help on onHelp"])
    }
}
