import SwiftUI

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?
    private let flow = HiveCoordinator()

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window = UIWindow()
        window?.rootViewController = flow.stack
        flow.start()
    }
}

final class HiveModel: ObservableObject {
    static let shared = HiveModel()
    var onHarvest: (() -> Void)?

    func harvest() { onHarvest?() }
}

final class HiveCoordinator {
    let stack = UINavigationController()
    private let model: HiveModel

    init() {
        model = HiveModel.shared
        model.onHarvest = { [weak self] in self?.stack.pushViewController(HoneyViewController(), animated: true) }
    }

    func start() { stack.setViewControllers([UIHostingController(rootView: HiveView(model: model))], animated: false) }
}

struct HiveView: View {
    @ObservedObject var model: HiveModel

    var body: some View { Button("Harvest") { model.harvest() } }
}

final class HoneyViewController: UIViewController {}
