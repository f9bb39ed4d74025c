import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = UINavigationController(rootViewController: GardenViewController())
    }
}

extension NSAttributedString {
    func kerned() -> NSAttributedString {
        let styled = NSMutableAttributedString(attributedString: self)
        styled.addAttribute(.kern, value: 1, range: NSRange(location: 0, length: length))
        return styled
    }
}

final class GardenViewController: UIViewController {
    private let heading = UILabel()

    override func viewDidLoad() {
        let note = UILabel()
        note.text = "Water daily"
        view.addSubview(note)
        heading.attributedText = NSAttributedString(string: "Spring beds").kerned()
        view.addSubview(heading)
    }
}
