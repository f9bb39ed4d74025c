import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow? = UIWindow()

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = HomeViewController()
    }
}

final class DetailViewController: UIViewController {}

final class CardView: UIView {
    private var onOpen: (() -> Void)?
    private let button = UIButton()

    convenience init(heading: String, onOpen: @escaping () -> Void) {
        self.init(frame: .zero)
        self.onOpen = onOpen
        button.setTitle("Open", for: .normal)
        button.addTarget(self, action: #selector(tapped), for: .touchUpInside)
    }

    @objc private func tapped() { onOpen?() }
}

final class HomeViewController: UIViewController {
    override func viewDidLoad() {
        view.addSubview(CardView(heading: "News", onOpen: { self.present(DetailViewController(), animated: true) }))
    }
}
