import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func application(
        _ application: UIApplication, didFinishLaunchingWithOptions options: [UIApplication.LaunchOptionsKey: Any]?
    ) -> Bool {
        window = UIWindow(frame: UIScreen.main.bounds)
        window?.rootViewController = Wing.reception.entrance()
        window?.makeKeyAndVisible()
        return true
    }
}

enum Wing {
    case reception, pharmacy

    var file: String {
        switch self {
        case .reception: return "Reception"
        case .pharmacy: return "Pharmacy"
        }
    }

    func entrance() -> UIViewController? { UIStoryboard(name: file, bundle: nil).instantiateInitialViewController() }
}

final class ReceptionViewController: UIViewController {
    override func viewDidLoad() {
        super.viewDidLoad()
        view.addSubview(
            UIButton(
                primaryAction: UIAction(title: "Collect") { [unowned self] _ in
                    if let next = Wing.pharmacy.entrance() { present(next, animated: true) }
                }))
    }
}

final class PharmacyViewController: UIViewController {}
