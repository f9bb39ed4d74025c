import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow? = UIWindow()

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = HomeViewController()
    }
}

final class HomeViewController: UIViewController {
    @IBAction func open() {
        let detail = DetailViewController()
        guard let model = detail.model else { return }
        model.page = 2
        present(detail, animated: true)
    }
}

final class DetailModel {
    var page = 1
}

final class DetailViewController: UIViewController {
    var model: DetailModel?

    override init(nibName: String?, bundle: Bundle?) {
        super.init(nibName: nibName, bundle: bundle)
        model = DetailModel()
    }

    required init?(coder: NSCoder) { nil }
}
