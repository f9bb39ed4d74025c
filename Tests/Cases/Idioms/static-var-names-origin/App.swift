import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow? = UIWindow()

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = HomeViewController()
    }
}

enum Place { case home, detail }

protocol Routing: UIViewController {
    static var place: Place { get }
}

extension Routing {
    func goOn() {
        switch Self.place {
        case .home: present(DetailViewController(), animated: true)
        case .detail: present(SettingsViewController(), animated: true)
        }
    }
}

final class HomeViewController: UIViewController, Routing {
    static var place: Place = .home

    @IBAction func nextTapped() { goOn() }
}

final class DetailViewController: UIViewController, Routing {
    static var place: Place = .detail

    @IBAction func nextTapped() { goOn() }
}

final class SettingsViewController: UIViewController {}
