import Combine
import SwiftUI
import UIKit

enum Jump: Equatable {
    case seed(id: String)
    case tools
    init?(url: URL) {
        guard url.scheme == "plot" else { return nil }
        switch url.host {
        case "seed": self = .seed(id: url.lastPathComponent)
        case "tools": self = .tools
        default: return nil
        }
    }
}

extension UIApplication {
    static func top(
        _ base: UIViewController? = UIApplication.shared.connectedScenes.compactMap {
            ($0 as? UIWindowScene)?.keyWindow
        }.first?.rootViewController
    ) -> UIViewController? {
        if let n = base as? UINavigationController { return top(n.visibleViewController) }
        if let p = base?.presentedViewController { return top(p) }
        return base
    }
}

final class Hub {
    static let shared = Hub()
    var pending: Jump?
    func check() {
        guard let j = pending, let nav = UIApplication.top()?.navigationController else { return }
        switch j {
        case .seed(let id): nav.pushViewController(SeedVC(id: id), animated: true)
        case .tools: nav.pushViewController(ToolVC(), animated: true)
        }
        pending = nil
    }
}

@main class AppDelegate: UIResponder, UIApplicationDelegate {}

class SceneDelegate: UIResponder, UIWindowSceneDelegate {
    var window: UIWindow?
    func scene(
        _ scene: UIScene, willConnectTo session: UISceneSession, options connectionOptions: UIScene.ConnectionOptions
    ) {
        guard let ws = scene as? UIWindowScene else { return }
        window = UIWindow(windowScene: ws)
        window?.rootViewController = UINavigationController(rootViewController: HomeVC())
        window?.makeKeyAndVisible()
    }
    func scene(_ scene: UIScene, openURLContexts contexts: Set<UIOpenURLContext>) {
        guard let url = contexts.first?.url else { return }
        Hub.shared.pending = Jump(url: url)
    }
    func sceneDidBecomeActive(_ scene: UIScene) { Hub.shared.check() }
}

final class HomeVC: UIViewController {
    var id = ""
    convenience init(id: String) {
        self.init()
        self.id = id
    }
}

final class SeedVC: UIViewController {
    var id = ""
    convenience init(id: String) {
        self.init()
        self.id = id
    }
}

final class ToolVC: UIViewController {
    var id = ""
    convenience init(id: String) {
        self.init()
        self.id = id
    }
}
