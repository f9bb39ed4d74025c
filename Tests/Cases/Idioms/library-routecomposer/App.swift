import RouteComposer
import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {}

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
    var window: UIWindow?

    func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions) {
        guard let scene = scene as? UIWindowScene else { return }
        let window = UIWindow(windowScene: scene)
        self.window = window
        window.rootViewController = UINavigationController(rootViewController: CellarViewController())
        window.makeKeyAndVisible()
    }
}

enum Steps {
    static var bottle: DestinationStep<BottleViewController, Any?> {
        StepAssembly(
            finder: ClassFinder<BottleViewController, Any?>(), factory: ClassFactory<BottleViewController, Any?>()
        )
        .using(UINavigationController.push())
        .from(GeneralStep.current().expectingContainer())
        .assemble()
    }

    static var tasting: DestinationStep<TastingViewController, Any?> {
        StepAssembly(
            finder: ClassFinder<TastingViewController, Any?>(), factory: ClassFactory<TastingViewController, Any?>()
        )
        .using(GeneralAction.presentModally())
        .from(GeneralStep.current())
        .assemble()
    }
}

extension UIViewController {
    var router: Router { DefaultRouter() }
}

final class CellarViewController: UIViewController {
    override func viewDidLoad() {
        super.viewDidLoad()
        navigationItem.rightBarButtonItem = UIBarButtonItem(
            title: "Oldest bottle", style: .plain, target: self, action: #selector(openBottle))
    }

    @objc private func openBottle() {
        try? router.navigate(to: Steps.bottle, with: nil, animated: true, completion: nil)
    }
}

final class BottleViewController: UIViewController {
    override func viewDidLoad() {
        super.viewDidLoad()
        navigationItem.rightBarButtonItem = UIBarButtonItem(
            title: "Add a tasting", style: .plain, target: self, action: #selector(taste))
    }

    @objc private func taste() { try? router.navigate(to: Steps.tasting, with: nil, animated: true, completion: nil) }
}

final class TastingViewController: UIViewController {
    override func viewDidLoad() {
        super.viewDidLoad()
        title = "Tasting"
    }
}
