import Combine
import SwiftUI
import UIKit

protocol Opener {
    func canOpen(_ url: URL) -> Bool
    func open(_ url: URL)
}

struct SeedOpener: Opener {
    let nav: UINavigationController
    func canOpen(_ url: URL) -> Bool { url.absoluteString.hasPrefix("plot://seed") }
    func open(_ url: URL) { nav.pushViewController(SeedVC(), animated: true) }
}

struct ToolOpener: Opener {
    let nav: UINavigationController
    func canOpen(_ url: URL) -> Bool { url.host == "tools" }
    func open(_ url: URL) { nav.pushViewController(ToolVC(), animated: true) }
}

@main class AppDelegate: UIResponder, UIApplicationDelegate {}

class SceneDelegate: UIResponder, UIWindowSceneDelegate {
    var window: UIWindow?
    let nav = UINavigationController(rootViewController: HomeVC())
    func scene(
        _ scene: UIScene, willConnectTo session: UISceneSession, options connectionOptions: UIScene.ConnectionOptions
    ) {
        guard let ws = scene as? UIWindowScene else { return }
        window = UIWindow(windowScene: ws)
        window?.rootViewController = nav
        window?.makeKeyAndVisible()
    }
    func scene(_ scene: UIScene, openURLContexts contexts: Set<UIOpenURLContext>) {
        guard let url = contexts.first?.url else { return }
        openers.first { $0.canOpen(url) }?.open(url)
    }
    lazy var openers: [Opener] = [SeedOpener(nav: nav), ToolOpener(nav: nav)]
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
