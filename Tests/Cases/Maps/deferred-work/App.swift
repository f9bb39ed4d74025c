import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {}

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
    var window: UIWindow?
    private var coordinator: LedgerCoordinator?

    func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions) {
        guard let scene = scene as? UIWindowScene else { return }
        let window = UIWindow(windowScene: scene)
        self.window = window
        let stack = UINavigationController()
        window.rootViewController = stack
        coordinator = LedgerCoordinator(stack: stack)
        coordinator?.start()
        window.makeKeyAndVisible()
    }
}

protocol SaverDelegate: AnyObject { func saverFoundClash() }

final class Saver {
    weak var delegate: SaverDelegate?
    private let queue = OperationQueue()

    func save() {
        queue.addOperation { [self] in
            guard FileManager.default.fileExists(atPath: "ledger.lock") else { return }
            DispatchQueue.main.async { self.delegate?.saverFoundClash() }
        }
    }
}

final class LedgerCoordinator: SaverDelegate {
    private let stack: UINavigationController
    private let saver = Saver()
    init(stack: UINavigationController) { self.stack = stack }

    func start() {
        saver.delegate = self
        let entries = EntriesViewController()
        entries.onSave = { [weak self] in self?.saver.save() }
        stack.viewControllers = [entries]
    }

    func saverFoundClash() { stack.present(ClashViewController(), animated: true) }
}

final class EntriesViewController: UIViewController {
    var onSave: (() -> Void)?
    override func viewDidLoad() {
        super.viewDidLoad()
        navigationItem.rightBarButtonItem = UIBarButtonItem(
            title: "Save", style: .plain, target: self, action: #selector(saveTapped))
    }
    @objc private func saveTapped() { onSave?() }
}

final class ClashViewController: UIViewController {}
