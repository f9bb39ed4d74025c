import UIKit

/// Its screens report by closure.
final class OnboardingCoordinator {
    let navigation: UINavigationController = UINavigationController()
    var onFinish: (() -> Void)?

    func start() {
        let welcome: WelcomeViewController = WelcomeViewController()
        welcome.onContinue = { [weak self] in self?.askForDiet() }
        navigation.viewControllers = [welcome]
    }

    private func askForDiet() {
        let diet: DietViewController = DietViewController()
        diet.onChoose = { [weak self] in self?.onFinish?() }
        navigation.pushViewController(diet, animated: true)
    }
}

final class WelcomeViewController: UIViewController {
    var onContinue: (() -> Void)?

    @IBAction private func continueTapped() { onContinue?() }
}

final class DietViewController: UITableViewController {
    var onChoose: (() -> Void)?

    override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) { onChoose?() }
}
