import UIKit

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
    var window: UIWindow?
    private var root: OrchardCoordinator?
    func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions) {
        guard let scene = scene as? UIWindowScene else { return }
        let stack = UINavigationController()
        window = UIWindow(windowScene: scene)
        window?.rootViewController = stack
        root = OrchardCoordinator(stack: stack)
        root?.start()
        window?.makeKeyAndVisible()
    }
}

final class OrchardCoordinator {
    private let stack: UINavigationController
    init(stack: UINavigationController) { self.stack = stack }
    func start() {
        let rows = RowsViewController()
        rows.onSurvey = { [weak self] in self?.beginSurvey() }
        stack.pushViewController(rows, animated: false)
    }
    private func beginSurvey() {
        let flow = SurveyCoordinator(host: stack)
        flow.start()
    }
}

final class SurveyCoordinator: NSObject, UIAdaptivePresentationControllerDelegate {
    private weak var host: UIViewController?
    init(host: UIViewController) { self.host = host }
    func presentationControllerDidAttemptToDismiss(_ controller: UIPresentationController) {
        host?.dismiss(animated: true)
    }
    func start() {
        let trees = TreesViewController()
        trees.onClose = { [weak self] in self?.host?.dismiss(animated: true) }
        let sheet = SurveyNavigationController(rootViewController: FramedViewController(content: trees))
        sheet.flow = self
        sheet.isModalInPresentation = true
        sheet.presentationController?.delegate = self
        host?.present(sheet, animated: true)
    }
}

final class SurveyNavigationController: UINavigationController {
    var flow: SurveyCoordinator?
}

final class FramedViewController: UIViewController {
    init(content: UIViewController) {
        super.init(nibName: nil, bundle: nil)
        addChild(content)
        view.addSubview(content.view)
        content.didMove(toParent: self)
    }
    required init?(coder: NSCoder) { nil }
}

final class RowsViewController: UIViewController {
    var onSurvey: (() -> Void)?
    @IBAction func surveyTapped() { onSurvey?() }
}

final class TreesViewController: UIViewController {
    var onClose: (() -> Void)?
    @IBAction func closeTapped() { onClose?() }
}
