import Then
import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = UINavigationController(rootViewController: GardenViewController())
    }
}

final class Plaque: UIView {
    private let label = UILabel()

    override func layoutSubviews() { addSubview(label) }

    func fill(with words: String) { label.text = words }
}

final class GardenViewController: UIViewController {
    private let plaque = Plaque().then { $0.fill(with: "Spring beds") }

    override func viewDidLoad() {
        let note = UILabel()
        note.text = "Water daily"
        view.addSubview(note)
        view.addSubview(plaque)
    }
}
