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

protocol Flow: AnyObject {
    func start()
    func handle(_ j: Jump) -> Bool
}

final class SeedFlow: Flow {
    let nav = UINavigationController()
    func start() { nav.viewControllers = [HomeVC()] }
    func handle(_ j: Jump) -> Bool {
        guard case .seed(let id) = j else { return false }
        nav.pushViewController(SeedVC(id: id), animated: true)
        return true
    }
}

final class ToolFlow: Flow {
    let nav = UINavigationController()
    func start() { nav.viewControllers = [ShopVC()] }
    func handle(_ j: Jump) -> Bool {
        guard j == .tools else { return false }
        nav.pushViewController(ToolVC(), animated: true)
        return true
    }
}

final class AppFlow {
    let tabs = UITabBarController()
    var children: [Flow] = []
    func start() {
        let a = SeedFlow()
        let b = ToolFlow()
        children = [a, b]
        for child in children { child.start() }
        tabs.viewControllers = [a.nav, b.nav]
    }
    func handle(_ j: Jump) {
        for (i, c) in children.enumerated() where c.handle(j) {
            tabs.selectedIndex = i
            return
        }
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
        flow.start()
        window?.rootViewController = flow.tabs
        window?.makeKeyAndVisible()
    }
    func scene(_ scene: UIScene, openURLContexts contexts: Set<UIOpenURLContext>) {
        guard let url = contexts.first?.url else { return }
        if let j = Jump(url: url) { flow.handle(j) }
    }
    let flow = AppFlow()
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

final class ShopVC: UIViewController {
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
