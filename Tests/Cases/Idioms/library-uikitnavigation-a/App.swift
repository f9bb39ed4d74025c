import UIKit
import UIKitNavigation

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {}

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
    var window: UIWindow?

    func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions) {
        guard let scene = scene as? UIWindowScene else { return }
        let window = UIWindow(windowScene: scene)
        self.window = window
        window.rootViewController = UINavigationController(rootViewController: KilnViewController(model: KilnModel()))
        window.makeKeyAndVisible()
    }
}

@Observable
final class KilnModel {
    @CasePathable
    enum Destination {
        case firing(FiringModel)
        case timer(Int)
    }

    var destination: Destination?

    func newFiringTapped() { destination = .firing(FiringModel()) }
    func timerTapped() { destination = .timer(90) }
}

@Observable
final class FiringModel: Identifiable {
    var isPickingGlaze = false
}

final class KilnViewController: UIViewController {
    @UIBindable var model: KilnModel

    init(model: KilnModel) {
        self.model = model
        super.init(nibName: nil, bundle: nil)
    }

    required init?(coder: NSCoder) { fatalError() }

    override func viewDidLoad() {
        super.viewDidLoad()
        title = "Kiln"
        let fire = UIButton(
            primaryAction: UIAction(title: "New firing") { [weak self] _ in self?.model.newFiringTapped() })
        let timer = UIButton(
            primaryAction: UIAction(title: "Cooling timer") { [weak self] _ in self?.model.timerTapped() })
        view.addSubview(UIStackView(arrangedSubviews: [fire, timer]))

        present(item: $model.destination.firing) { FiringViewController(model: $0) }
        navigationDestination(item: $model.destination.timer) { _ in TimerViewController() }
    }
}

final class FiringViewController: UIViewController {
    @UIBindable var model: FiringModel

    init(model: FiringModel) {
        self.model = model
        super.init(nibName: nil, bundle: nil)
    }

    required init?(coder: NSCoder) { fatalError() }

    override func viewDidLoad() {
        super.viewDidLoad()
        view.addSubview(
            UIButton(
                primaryAction: UIAction(title: "Pick a glaze") { [weak self] _ in self?.model.isPickingGlaze = true }))
        present(isPresented: $model.isPickingGlaze) { GlazePickerViewController() }
    }
}

final class GlazePickerViewController: UIViewController {
    override func viewDidLoad() {
        super.viewDidLoad()
        title = "Glazes"
    }
}

final class TimerViewController: UIViewController {
    override func viewDidLoad() {
        super.viewDidLoad()
        title = "Timer"
    }
}
