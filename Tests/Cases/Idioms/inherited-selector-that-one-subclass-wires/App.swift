import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = GardenViewController()
    }
}

class PlotViewController: UIViewController {
    @objc func openHelp() { present(HelpViewController(), animated: true) }
}

final class GardenViewController: PlotViewController {
    private let help = UIButton()

    override func viewDidLoad() {
        help.addTarget(self, action: #selector(openHelp), for: .touchUpInside)
    }

    @IBAction func openShed() { present(ShedViewController(), animated: true) }
}

final class ShedViewController: PlotViewController {}

final class HelpViewController: UIViewController {}
