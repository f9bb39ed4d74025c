import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {}

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
    var window: UIWindow?
    private var coordinator: ClinicCoordinator?

    func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions) {
        guard let scene = scene as? UIWindowScene else { return }
        let window = UIWindow(windowScene: scene)
        self.window = window
        let stack = UINavigationController()
        window.rootViewController = stack
        coordinator = ClinicCoordinator(stack: stack)
        coordinator?.start()
        window.makeKeyAndVisible()
    }

    func scene(_ scene: UIScene, continue activity: NSUserActivity) {
        if let url = activity.webpageURL { coordinator?.open(url) }
    }
}

enum ClinicLink {
    case vaccines
    case invoice(String)
}
protocol LinkReader { func read(_ url: URL) -> ClinicLink? }

struct VaccineLinkReader: LinkReader {
    func read(_ url: URL) -> ClinicLink? { url.path == "/vaccines" ? .vaccines : nil }
}

struct InvoiceLinkReader: LinkReader {
    private let prefix = "/invoices/"
    func read(_ url: URL) -> ClinicLink? {
        guard url.path.hasPrefix(prefix) else { return nil }
        return .invoice(url.lastPathComponent)
    }
}

final class ClinicCoordinator {
    private let readers: [LinkReader] = [VaccineLinkReader(), InvoiceLinkReader()]
    private let pets: PetsCoordinator
    init(stack: UINavigationController) { pets = PetsCoordinator(stack: stack) }

    func start() { pets.start() }

    func open(_ url: URL) {
        for reader in readers {
            if let link = reader.read(url) { return pets.follow(link) }
        }
    }
}

final class PetsCoordinator {
    private let stack: UINavigationController
    init(stack: UINavigationController) { self.stack = stack }

    func start() {
        let list = PetsViewController()
        list.onVaccines = { [weak self] in self?.follow(.vaccines) }
        stack.setViewControllers([list], animated: false)
    }

    func follow(_ link: ClinicLink) {
        switch link {
        case .vaccines: stack.pushViewController(VaccinesViewController(), animated: true)
        case .invoice: stack.present(InvoiceViewController(), animated: true)
        }
    }
}

final class PetsViewController: UIViewController {
    var onVaccines: (() -> Void)?
    override func viewDidLoad() {
        super.viewDidLoad()
        view.addSubview(UIButton(primaryAction: UIAction(title: "Vaccines") { [unowned self] _ in onVaccines?() }))
    }
}

final class VaccinesViewController: UIViewController {}
final class InvoiceViewController: UIViewController {}
