import FlowGraph
import Testing

struct SenderTests {
    @Test func aMoveThroughAParentKeepsItsSenderAndItsRoute() throws {
        let graph = try scan(
            """
            enum Route { case help, shop }
            \(mainCoordinator)
                func start() {
                    let child = FeedCoordinator(nav: nav)
                    child.onRoute = { [weak self] route in self?.open(route) }
                    child.start()
                }
                private func open(_ route: Route) {
                    switch route {
                    case .help: nav.present(HelpViewController(), animated: true)
                    case .shop: nav.present(ShopViewController(), animated: true)
                    }
                }
            }
            final class FeedCoordinator {
                let nav: UINavigationController
                var onRoute: ((Route) -> Void)?
                init(nav: UINavigationController) { self.nav = nav }
                func start() { nav.viewControllers = [FeedViewController(coordinator: self)] }
                func read() { nav.pushViewController(PostViewController(coordinator: self), animated: true) }
                func ask() { onRoute?(.help) }
            }
            final class FeedViewController: UIViewController {
                let coordinator: FeedCoordinator
                init(coordinator: FeedCoordinator) { self.coordinator = coordinator }
                @objc func tapped() { coordinator.read() }
            }
            final class PostViewController: UIViewController {
                let coordinator: FeedCoordinator
                init(coordinator: FeedCoordinator) { self.coordinator = coordinator }
                @objc func tapped() { coordinator.ask() }
            }
            \(controllers("Help", "Shop"))
            """)
        let senders = graph.transitions.filter { $0.sender != nil }.map { [$0.sender, $0.to] }
        #expect(senders == [["FeedCoordinator/PostViewController", "MainCoordinator/HelpViewController"]])
    }

    @Test func aStartLandsWhereItsArgumentLeads() throws {
        let graph = try scan(
            """
            enum Step { case signIn, signUp }
            \(mainCoordinator)
                func start() { nav.viewControllers = [HomeViewController(coordinator: self)] }
                func join() { AccountCoordinator(nav: nav).start(at: .signUp) }
                func expire() { AccountCoordinator(nav: nav).start(at: .signIn) }
            }
            final class AccountCoordinator {
                let nav: UINavigationController
                init(nav: UINavigationController) { self.nav = nav }
                func start(at step: Step) {
                    switch step {
                    case .signIn: nav.pushViewController(SignInViewController(), animated: true)
                    case .signUp: nav.pushViewController(SignUpViewController(), animated: true)
                    }
                }
            }
            final class HomeViewController: UIViewController {
                let coordinator: MainCoordinator
                init(coordinator: MainCoordinator) { self.coordinator = coordinator }
                @objc func tapped() { coordinator.join() }
            }
            \(controllers("SignIn", "SignUp"))
            """)
        #expect(
            graph.transitions.filter { $0.origin == .screen }.compactMap(\.lands) == [
                "AccountCoordinator/SignUpViewController"
            ])
    }

    @Test func aQueueThatWasDrainedTakesTheNextRouteOfTheSameEvent() throws {
        let graph = try scan(
            """
            enum Job { case close, open }
            \(mainCoordinator)
                var jobs: [Job] = []
                func start() { nav.viewControllers = [HomeViewController(coordinator: self)] }
                func swap() { add(.close); add(.open) }
                func add(_ job: Job) { jobs.append(job); work() }
                func work() {
                    guard let job = jobs.first else { return }
                    switch job {
                    case .close: \(String(repeating: "if busy { done() }; ", count: 8))
                    case .open: nav.present(HelpViewController(), animated: true); done()
                    }
                }
                func done() { jobs.removeFirst(); work() }
            }
            final class HomeViewController: UIViewController {
                let coordinator: MainCoordinator
                init(coordinator: MainCoordinator) { self.coordinator = coordinator }
                @objc func tapped() { coordinator.swap() }
            }
            \(controllers("Help"))
            """)
        #expect(graph.moves == ["Main: entry root Home", "Main: Home present Help on swap"])
        #expect(graph.unresolved.isEmpty)
    }
}
