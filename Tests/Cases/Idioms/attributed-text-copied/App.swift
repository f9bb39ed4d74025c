import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = UINavigationController(rootViewController: GardenViewController())
    }
}

final class GardenViewController: UIViewController {
    private let heading = UILabel()

    override func viewDidLoad() {
        let note = UILabel()
        note.text = "Water daily"
        view.addSubview(note)
        let plain = NSAttributedString(string: "Spring beds")
        let styled = plain.mutableCopy() as? NSMutableAttributedString
        styled?.addAttribute(.kern, value: 1, range: NSRange(location: 0, length: 6))
        heading.attributedText = styled
        view.addSubview(heading)
    }
}
