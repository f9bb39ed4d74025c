import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = UINavigationController(rootViewController: GardenViewController())
    }
}

final class LeafLabel: UILabel {
    override var text: String? {
        didSet { textAlignment = .center }
    }
}

final class GardenViewController: UIViewController {
    override func viewDidLoad() {
        let note = UILabel()
        note.text = "Water daily"
        view.addSubview(note)
        let heading = LeafLabel()
        heading.text = "Spring beds"
        view.addSubview(heading)
    }
}
