import Eureka
import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow? = UIWindow()

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = UINavigationController(rootViewController: Home())
    }
}

final class Alpha: UIViewController {}
final class Beta: UIViewController {}

struct Rows {
    static func link(_ setUp: (ButtonRow) -> Void) -> ButtonRow {
        let row = ButtonRow().cellUpdate { cell, _ in cell.textLabel?.textAlignment = .left }
        setUp(row)
        return row
    }
}
final class Home: FormViewController {
    override func viewDidLoad() {
        form +++ Section()
            <<< Rows.link { row in
                row.presentationMode = .show(
                    controllerProvider: ControllerProvider<UIViewController>.callback { Alpha() }, onDismiss: nil)
            }.cellUpdate { cell, _ in cell.textLabel?.text = "One" }
            <<< Rows.link { _ in }.cellUpdate { cell, _ in cell.textLabel?.text = "Two" }.onCellSelection {
                [weak self] _, _ in self?.navigationController?.pushViewController(Beta(), animated: true)
            }
    }
}
