import Combine
import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = Flow.shared.stack
        Flow.shared.start()
    }
}

final class Stock {
    static let shared = Stock()
    @Published var count = 0
}

final class Flow {
    static let shared = Flow()
    let stack = UINavigationController()

    func start() { stack.viewControllers = [GardenViewController(flow: self)] }
    func showOrder() { stack.present(OrderViewController(model: OrderModel(flow: self)), animated: true) }
    func showReceipt() { stack.present(ReceiptViewController(), animated: true) }
}

final class GardenViewController: UIViewController {
    private var flow: Flow?

    convenience init(flow: Flow) {
        self.init()
        self.flow = flow
    }

    @IBAction func order() { flow?.showOrder() }
    @IBAction func refresh() { Stock.shared.count += 1 }
}

final class OrderModel {
    private var subscription: AnyCancellable?

    init(flow: Flow) {
        subscription = Stock.shared.$count.dropFirst().sink { _ in flow.showReceipt() }
    }

    func buy() { Stock.shared.count += 1 }
}

final class OrderViewController: UIViewController {
    private var model: OrderModel?

    convenience init(model: OrderModel) {
        self.init()
        self.model = model
    }

    @IBAction func buy() { model?.buy() }
}

final class ReceiptViewController: UIViewController {}
