import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow? = UIWindow()

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = HomeViewController()
    }
}

final class DetailViewController: UIViewController {}

final class ActionBox: NSObject {
    private let work: () -> Void

    init(_ work: @escaping () -> Void) { self.work = work }

    @objc func run() { work() }
}

extension UIControl {
    func addHandler(_ work: @escaping () -> Void) {
        let box = ActionBox(work)
        addTarget(box, action: #selector(ActionBox.run), for: .touchUpInside)
        objc_setAssociatedObject(self, "box", box, .OBJC_ASSOCIATION_RETAIN)
    }
}

final class HomeViewController: UIViewController {
    override func viewDidLoad() {
        let button = UIButton()
        button.setTitle("Open", for: .normal)
        button.addHandler { [weak self] in self?.present(DetailViewController(), animated: true) }
        view.addSubview(button)
    }
}
