import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow? = UIWindow()

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = UIStoryboard(name: "Main", bundle: nil).instantiateInitialViewController()
    }
}

final class DetailViewController: UIViewController {}

final class HomeViewController: UIViewController {
    @IBOutlet private var button: UIButton!

    override func viewDidLoad() { button.setTitle("Open", for: .normal) }

    @IBAction private func open(_ sender: Any) { present(DetailViewController(), animated: true) }
}
