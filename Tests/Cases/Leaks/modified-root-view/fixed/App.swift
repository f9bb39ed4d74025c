import SwiftUI
import UIKit

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
    var window: UIWindow?
    private var root: GateCoordinator?
    func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions) {
        guard let scene = scene as? UIWindowScene else { return }
        let window = UIWindow(windowScene: scene)
        self.window = window
        root = GateCoordinator(window: window)
        root?.start()
        window.makeKeyAndVisible()
    }
}

final class GateCoordinator {
    private let window: UIWindow
    private var shift: ShiftCoordinator?
    init(window: UIWindow) { self.window = window }
    func start() {
        shift = nil
        let gate = GateViewController()
        gate.onClockIn = { [weak self] in self?.beginShift() }
        window.rootViewController = gate
    }
    private func beginShift() {
        let flow = ShiftCoordinator()
        flow.onClockOut = { [weak self] in self?.start() }
        shift = flow
        flow.start()
        window.rootViewController = flow.container
    }
}

final class GateViewController: UIViewController {
    var onClockIn: (() -> Void)?
    @IBAction func clockInTapped() { onClockIn?() }
}

protocol CraneDelegate: AnyObject {
    func clockOut()
}

final class ShiftCoordinator: CraneDelegate {
    let container = UINavigationController()
    var onClockOut: (() -> Void)?
    func clockOut() { onClockOut?() }
    func start() {
        container.setViewControllers(
            [UIHostingController(rootView: CraneView(delegate: self).ignoresSafeArea())], animated: false)
    }
}

struct CraneView: View {
    weak var delegate: CraneDelegate?
    var body: some View { Button("Clock out") { delegate?.clockOut() } }
}
