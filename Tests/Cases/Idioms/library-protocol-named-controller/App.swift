import DeviceKit
import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?
    private let launcher = Launcher()
    func applicationDidFinishLaunching(_ application: UIApplication) { launcher.start(in: window) }
}

final class Launcher: NSObject {
    func start(in window: UIWindow?) { window?.rootViewController = HomeViewController() }
}

extension Launcher: RotationController {}

final class HomeViewController: UIViewController {
    @IBAction func detailTapped() { present(DetailViewController(), animated: true) }
}

final class DetailViewController: UIViewController {}
