import UIKit

final class Session {
    static let shared = Session()
    func sceneName() -> String { UserDefaults.standard.bool(forKey: "known") ? "Home" : "Welcome" }
}

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func applicationDidFinishLaunching(_ application: UIApplication) { showRoot() }

    func showRoot() {
        let name = Session.shared.sceneName()
        let storyboard = UIStoryboard(name: name, bundle: nil)
        window?.rootViewController = storyboard.instantiateViewController(withIdentifier: name)
    }
}

final class WelcomeViewController: UIViewController {
    @IBAction func startTapped() { (UIApplication.shared.delegate as? AppDelegate)?.showRoot() }
}

final class HomeViewController: UIViewController {}
