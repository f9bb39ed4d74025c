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
        #expect(graph.transitions.compactMap(\.lands) == ["AccountCoordinator/SignUpViewController"])
    }
}
