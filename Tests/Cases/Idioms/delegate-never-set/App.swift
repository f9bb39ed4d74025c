import SwiftUI
import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func application(
        _ application: UIApplication, didFinishLaunchingWithOptions options: [UIApplication.LaunchOptionsKey: Any]?
    ) -> Bool {
        window = UIWindow()
        window?.rootViewController = UINavigationController(rootViewController: HomeViewController())
        return true
    }
}

protocol DialDelegate: AnyObject {
    func dialWasTapped(_ dial: Dial)
}

final class Dial: UIView {
    weak var delegate: DialDelegate?

    override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) { delegate?.dialWasTapped(self) }
}

final class HomeViewController: UIViewController, DialDelegate {
    let dial = Dial()

    override func viewDidLoad() {
        super.viewDidLoad()
        dial.delegate = self
        view.addSubview(dial)
    }

    func dialWasTapped(_ dial: Dial) { present(TimerViewController(), animated: true) }

    @IBAction func openTour() { present(TourViewController(), animated: true) }
}

final class TourViewController: UIViewController {
    let dial = Dial()

    override func viewDidLoad() {
        super.viewDidLoad()
        view.addSubview(dial)
    }
}

final class TimerViewController: UIViewController {}
