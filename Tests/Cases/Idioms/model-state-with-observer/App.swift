import UIKit

final class Model {
    enum State {
        case idle, loading, signedIn, join
        case failed(String)
    }
    var onChange: ((State) -> Void)?
    private(set) var state = State.idle { didSet { DispatchQueue.main.async { self.onChange?(self.state) } } }
    func login() {
        state = .loading
        Task {
            do {
                _ = try await URLSession.shared.data(from: URL(string: "x")!)
                await MainActor.run { state = .signedIn }
            } catch { state = .failed("x") }
        }
    }
    func join() { state = .join }
}

final class LoginVC: UIViewController {
    let a: UIButton = {
        let b = UIButton(type: .system)
        b.setTitle("Sign in", for: .normal)
        return b
    }()
    let c: UIButton = {
        let b = UIButton(type: .system)
        b.setTitle("Join", for: .normal)
        return b
    }()
    let vm = Model()
    override func viewDidLoad() {
        super.viewDidLoad()
        view.addSubview(a)
        a.addTarget(self, action: #selector(x), for: .touchUpInside)
        view.addSubview(c)
        c.addTarget(self, action: #selector(y), for: .touchUpInside)
        vm.onChange = { [weak self] in self?.render($0) }
    }
    func render(_ s: Model.State) {
        switch s {
        case .signedIn: navigationController?.pushViewController(HomeVC(), animated: true)
        case .join: navigationController?.pushViewController(JoinVC(), animated: true)
        default: break
        }
    }
    @objc func x() { vm.login() }
    @objc func y() { vm.join() }
}

@main class AppDelegate: UIResponder, UIApplicationDelegate {}

class SceneDelegate: UIResponder, UIWindowSceneDelegate {
    var window: UIWindow?
    func scene(
        _ scene: UIScene, willConnectTo session: UISceneSession, options connectionOptions: UIScene.ConnectionOptions
    ) {
        guard let ws = scene as? UIWindowScene else { return }
        window = UIWindow(windowScene: ws)
        window?.rootViewController = UINavigationController(rootViewController: LoginVC())
        window?.makeKeyAndVisible()
    }
}

final class HomeVC: UIViewController {
    override func viewDidLoad() {
        super.viewDidLoad()
        title = "Home"
    }
}

final class JoinVC: UIViewController {
    override func viewDidLoad() {
        super.viewDidLoad()
        title = "Join"
    }
}
