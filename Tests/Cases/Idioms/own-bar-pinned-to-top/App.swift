import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = UINavigationController(rootViewController: HomeViewController())
    }
}

final class HomeViewController: UIViewController {
    private let notice = Notice(title: "Nothing here")
    private let strip = Strip(title: "Home")

    override func viewDidLoad() {
        super.viewDidLoad()
        [notice, strip].forEach(view.addSubview)
        NSLayoutConstraint.activate([
            strip.topAnchor.constraint(equalTo: view.safeAreaLayoutGuide.topAnchor),
            notice.topAnchor.constraint(equalTo: strip.bottomAnchor),
        ])
    }
}

class Strip: UIView {
    private let label = UILabel()

    convenience init(title: String) {
        self.init(frame: .zero)
        label.text = title
        addSubview(label)
    }
}

final class Notice: Strip {}
