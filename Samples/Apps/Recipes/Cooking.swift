import UIKit

protocol CookingDelegate: AnyObject {
    func cookingDidFinish()
}

protocol CookingSteps: AnyObject {
    func begin()
    func serve()
}

/// Its screens report through a protocol.
final class CookingCoordinator: CookingSteps {
    let navigation: UINavigationController = UINavigationController()
    weak var delegate: CookingDelegate?

    func start() {
        let ingredients: IngredientsViewController = IngredientsViewController()
        ingredients.steps = self
        navigation.viewControllers = [ingredients]
    }

    func begin() {
        let method: MethodViewController = MethodViewController()
        method.steps = self
        navigation.pushViewController(method, animated: true)
    }

    func serve() { delegate?.cookingDidFinish() }
}

final class IngredientsViewController: UIViewController {
    weak var steps: CookingSteps?

    @IBAction private func beginTapped() { steps?.begin() }
}

final class MethodViewController: UIViewController {
    weak var steps: CookingSteps?

    @IBAction private func doneTapped() { steps?.serve() }
}
