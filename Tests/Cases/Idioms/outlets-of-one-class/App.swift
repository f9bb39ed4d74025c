import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow? = UIWindow()

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = HomeViewController()
    }
}

final class ActionButton: UIView {
    @IBOutlet var label: UILabel!
    var title: String? { didSet { label.text = title } }
    var action: (() -> Void)?

    @IBAction func pressed() { action?() }
}

final class HomeViewController: UIViewController {
    @IBOutlet var detailButton: ActionButton!
    @IBOutlet var settingsButton: ActionButton!

    override func viewDidLoad() {
        detailButton.title = "Open"
        detailButton.action = { [weak self] in self?.present(DetailViewController(), animated: true) }
        settingsButton.title = "Settings"
        settingsButton.action = { [weak self] in self?.present(SettingsViewController(), animated: true) }
    }
}

final class DetailViewController: UIViewController {}
final class SettingsViewController: UIViewController {}
