import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow? = UIWindow()

    func applicationDidFinishLaunching(_ application: UIApplication) { window?.rootViewController = Home() }
}

enum Step {
    case work(retries: Int = 1, isQuiet: Bool = false, then: () -> Void)
    case rest
}

final class Receipt: UIViewController {}

final class Home: UIViewController {
    @objc func pay() {
        take(Step.work(isQuiet: true, then: { [weak self] in self?.present(Receipt(), animated: true) }))
    }

    private func take(_ step: Step) {
        if case .work(_, _, let then) = step { then() }
    }
}
