import Combine
import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window = UIWindow()
        window?.rootViewController = UINavigationController(rootViewController: HomeViewController())
        window?.makeKeyAndVisible()
    }
}

final class HomeModel {
    @Published var heading: String? = "Spring beds"
}

final class HomeViewController: UIViewController {
    private let model = HomeModel()
    private let heading = UILabel(frame: CGRect(x: 20, y: 120, width: 200, height: 40))
    private var bag = Set<AnyCancellable>()

    override func viewDidLoad() {
        view.addSubview(heading)
        model.$heading.sink { [weak self] words in self?.heading.text = words }.store(in: &bag)
    }
}
