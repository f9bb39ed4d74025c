import UIKit
import XCoordinator

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {}

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
    var window: UIWindow?
    private let router = TheatreCoordinator().strongRouter

    func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions) {
        guard let scene = scene as? UIWindowScene else { return }
        let window = UIWindow(windowScene: scene)
        self.window = window
        router.setRoot(for: window)
        window.makeKeyAndVisible()
    }
}

enum TheatreRoute: Route { case playbill, seats, ticket }
enum SeatsRoute: Route { case plan, chosen }

final class TheatreCoordinator: NavigationCoordinator<TheatreRoute> {
    init() { super.init(initialRoute: .playbill) }

    override func prepareTransition(for route: TheatreRoute) -> NavigationTransition {
        switch route {
        case .playbill:
            let playbill = PlaybillViewController()
            playbill.router = unownedRouter
            return .push(playbill)
        case .seats: return .present(SeatsCoordinator(parent: unownedRouter))
        case .ticket: return .multiple(.dismiss(), .push(TicketViewController()))
        }
    }
}

final class SeatsCoordinator: NavigationCoordinator<SeatsRoute> {
    private let parent: UnownedRouter<TheatreRoute>

    init(parent: UnownedRouter<TheatreRoute>) {
        self.parent = parent
        super.init(initialRoute: .plan)
    }

    override func prepareTransition(for route: SeatsRoute) -> NavigationTransition {
        switch route {
        case .plan:
            let plan = SeatPlanViewController()
            plan.router = unownedRouter
            return .push(plan)
        case .chosen: return .trigger(TheatreRoute.ticket, on: parent)
        }
    }
}

final class PlaybillViewController: UIViewController {
    var router: UnownedRouter<TheatreRoute>!
    override func viewDidLoad() {
        super.viewDidLoad()
        view.addSubview(
            UIButton(primaryAction: UIAction(title: "Pick seats") { [unowned self] _ in router.trigger(.seats) }))
    }
}

final class SeatPlanViewController: UIViewController {
    var router: UnownedRouter<SeatsRoute>!
    override func viewDidLoad() {
        super.viewDidLoad()
        view.addSubview(
            UIButton(primaryAction: UIAction(title: "Take these") { [unowned self] _ in router.trigger(.chosen) }))
    }
}

final class TicketViewController: UIViewController {}
