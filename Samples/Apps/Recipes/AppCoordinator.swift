import UIKit

final class AppCoordinator {
    private let window: UIWindow
    private var onboarding: OnboardingCoordinator?
    private let browse: BrowseCoordinator = BrowseCoordinator()
    private let profile: ProfileCoordinator = ProfileCoordinator()

    init(window: UIWindow) { self.window = window }

    func start() {
        let onboarding: OnboardingCoordinator = OnboardingCoordinator()
        onboarding.onFinish = { [weak self] in
            self?.onboarding = nil
            self?.showTabs()
        }
        self.onboarding = onboarding
        onboarding.start()
        window.rootViewController = onboarding.navigation
        window.makeKeyAndVisible()
    }

    private func showTabs() {
        browse.start()
        profile.start()
        let tabs: UITabBarController = UITabBarController()
        tabs.viewControllers = [browse.navigation, profile.navigation]
        window.rootViewController = tabs
    }
}
