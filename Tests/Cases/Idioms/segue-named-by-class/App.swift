import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?
    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = UIStoryboard(name: "Home", bundle: nil).instantiateInitialViewController()
    }
}

extension NSObject {
    static var typeName: String { NSStringFromClass(self).components(separatedBy: ".").last! }
}

final class HomeViewController: UIViewController {
    @IBAction func detailTapped() {
        performSegue(withIdentifier: DetailViewController.typeName, sender: nil)
    }
}

final class DetailViewController: UIViewController {}
