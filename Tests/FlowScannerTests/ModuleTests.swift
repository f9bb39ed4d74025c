import FlowGraph
import Testing

/// UIKit apps that are built of modules, or by containers.
struct ModuleTests {
    @Test func aCleanSwiftRouterIsItsScreensHelper() throws {
        let graph = try scan(
            """
            \(delegate(launching: "window?.rootViewController = \(stack(of: "List"))"))
            protocol ListRoutingLogic { func routeToOrder() }
            final class ListRouter: ListRoutingLogic {
                weak var viewController: ListViewController?
                func routeToOrder() { viewController?.show(OrderViewController(), sender: nil) }
            }
            final class ListViewController: UIViewController {
                var router: ListRoutingLogic?
                init() {
                    let router = ListRouter()
                    router.viewController = self
                    self.router = router
                }
                @objc func tap() { router?.routeToOrder() }
            }
            \(controllers("Order"))
            """)
        #expect(graph.coordinators.allSatisfy { $0.implied })
        #expect(graph.ways() == ["List push Order"])
    }

    @Test func aWireframeThatMakesItsScreenFromAType() throws {
        let graph = try scan(
            """
            \(delegate(launching: "window?.rootViewController = LoginWireframe().viewController"))
            class BaseWireframe {
                let viewController: UIViewController
                init(viewController: UIViewController) { self.viewController = viewController }
            }
            final class LoginWireframe: BaseWireframe {
                init() {
                    let screen = UIStoryboard(name: "Login", bundle: nil).instantiateViewController(ofType: LoginViewController.self)
                    super.init(viewController: screen)
                    screen.presenter = LoginPresenter(wireframe: self)
                }
                func openHome() { viewController.navigationController?.pushViewController(HomeWireframe().viewController, animated: true) }
            }
            final class HomeWireframe: BaseWireframe { init() { super.init(viewController: HomeViewController()) } }
            final class LoginPresenter {
                let wireframe: LoginWireframe
                init(wireframe: LoginWireframe) { self.wireframe = wireframe }
                func didLogIn() { wireframe.openHome() }
            }
            final class LoginViewController: UIViewController {
                var presenter: LoginPresenter!
                @objc func tap() { presenter.didLogIn() }
            }
            \(controllers("Home"))
            """)
        #expect(graph.ways() == ["Login push HomeWireframe"])
    }

    @Test func aRIBsListenerLeadsToTheParentsNextChild() throws {
        func rib(_ name: String, interactor: String = "", screen: String = "") -> String {
            """
            protocol \(name)Interactable: Interactable {}
            final class \(name)Interactor: PresentableInteractor<\(name)ViewController>, \(name)Interactable { \(interactor) }
            final class \(name)ViewController: UIViewController { \(screen) }
            final class \(name)Builder {
                func build() -> \(name)Router { \(name)Router(interactor: \(name)Interactor(), viewController: \(name)ViewController()) }
            }
            """
        }
        func router(_ name: String, _ members: String = "") -> String {
            """
            final class \(name)Router: ViewableRouter<\(name)Interactable, \(name)ViewController> {
                init(interactor: \(name)Interactable, viewController: \(name)ViewController) {
                    super.init(interactor: interactor, viewController: viewController)
                }
                \(members)
            }
            """
        }
        let graph = try scan(
            """
            protocol LoginListener { func didLogIn() }
            extension RootInteractor: LoginListener {}
            \(rib("Root", interactor: "weak var router: RootRouter?; func didLogIn() { router?.routeToHome() }",
                screen: "func put(_ child: ViewControllable) { present(child.uiviewController, animated: true) }"))
            \(router("Root", """
                override func didLoad() { attach(LoginBuilder().build()) }
                func routeToHome() { attach(HomeBuilder().build()) }
                private func attach(_ child: ViewableRouting) { attachChild(child); viewController.put(child.viewControllable) }
                """))
            \(rib("Login", interactor: "weak var listener: LoginListener?; func logIn() { listener?.didLogIn() }",
                screen: "weak var listener: LoginInteractor?; @objc func tap() { listener?.logIn() }"))
            \(router("Login"))
            \(rib("Home"))
            \(router("Home"))
            """)
        #expect(graph.ways() == ["Login present Home"])
        #expect(
            graph.screens.map(\.id) == [
                "RootRouter/RootViewController", "LoginRouter/LoginViewController", "HomeRouter/HomeViewController",
            ])
    }

    @Test(arguments: [
        (
            "import Swinject\nlet container = Container { $0.register(Checkout.self) { _ in CardViewController() } }",
            "container.resolve(Checkout.self)!"
        ),
        (
            "extension Container { var checkout: Factory<Checkout> { self { CardViewController() } } }",
            "Container.shared.checkout()"
        ),
        (
            "extension Container { var checkout: Factory<Checkout> { Factory(self) { CardViewController() } } }",
            "injected"
        ),
    ])
    func aContainerDecidesWhichScreenIsBuilt(registration: String, resolution: String) throws {
        let graph = try scan(
            """
            \(registration)
            \(delegate(launching: "window?.rootViewController = \(stack(of: "Home"))"))
            protocol Checkout: UIViewController {}
            final class CardViewController: UIViewController, Checkout {}
            final class CashViewController: UIViewController, Checkout {}
            final class HomeViewController: UIViewController {
                @Injected(\\.checkout) var injected
                @objc func tap() { present(\(resolution), animated: true) }
            }
            """)
        #expect(graph.ways() == ["Home present Card"])
    }
}
