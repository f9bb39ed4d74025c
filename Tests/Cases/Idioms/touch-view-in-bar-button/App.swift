import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow? = UIWindow()

    func applicationDidFinishLaunching(_ application: UIApplication) { window?.rootViewController = Home() }
}

protocol BadgeDelegate: AnyObject {
    func badgeWasTouched(_ badge: Badge)
}

final class Badge: UIView {
    weak var delegate: BadgeDelegate?

    override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) { delegate?.badgeWasTouched(self) }
}

final class Items {
    lazy var basket = item(called: "Your basket")
    lazy var help = item(called: "Help")

    private func item(called words: String) -> UIBarButtonItem {
        UIBarButtonItem(title: words, image: nil, primaryAction: nil)
    }
}

final class Basket: UIViewController {}

final class Home: UIViewController, BadgeDelegate {
    private let items = Items()
    private let badge = Badge()

    override func viewDidLoad() {
        badge.delegate = self
        items.basket.customView = badge
        toolbarItems = [items.basket, items.help]
    }

    func badgeWasTouched(_ badge: Badge) { present(Basket(), animated: true) }
}
