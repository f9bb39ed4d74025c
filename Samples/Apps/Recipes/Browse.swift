import UIKit

enum BrowseRoute {
    case recipe(id: Int)
    case search
    case cook
}

/// Its screens send it routes.
final class BrowseCoordinator {
    let navigation: UINavigationController = UINavigationController()
    private var cooking: CookingCoordinator?

    func start() { navigation.viewControllers = [wired(RecipeListViewController())] }

    func open(_ url: URL) {
        guard url.scheme == "recipes", url.host == "recipe", let id = Int(url.lastPathComponent) else { return }
        navigate(to: .recipe(id: id))
    }

    func navigate(to route: BrowseRoute) {
        switch route {
        case .recipe: navigation.pushViewController(wired(RecipeViewController()), animated: true)
        case .search: navigation.pushViewController(wired(SearchViewController()), animated: true)
        case .cook:
            let cooking: CookingCoordinator = CookingCoordinator()
            cooking.delegate = self
            self.cooking = cooking
            cooking.start()
            cooking.navigation.modalPresentationStyle = .fullScreen
            navigation.present(cooking.navigation, animated: true)
        }
    }

    private func wired(_ screen: BrowseViewController) -> UIViewController {
        screen.coordinator = self
        return screen
    }
}

extension BrowseCoordinator: CookingDelegate {
    func cookingDidFinish() {
        navigation.dismiss(animated: true)
        cooking = nil
    }
}

class BrowseViewController: UIViewController {
    weak var coordinator: BrowseCoordinator?
}

final class RecipeListViewController: BrowseViewController {
    @IBAction private func recipeTapped(_ sender: UIButton) { coordinator?.navigate(to: .recipe(id: sender.tag)) }

    @IBAction private func searchTapped() { coordinator?.navigate(to: .search) }
}

final class SearchViewController: BrowseViewController {
    @IBAction private func resultTapped(_ sender: UIButton) { coordinator?.navigate(to: .recipe(id: sender.tag)) }
}

final class RecipeViewController: BrowseViewController {
    @IBAction private func cookTapped() { coordinator?.navigate(to: .cook) }
}
