import Combine
import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window = UIWindow()
        window?.rootViewController = UINavigationController(rootViewController: ShedViewController())
    }
}

enum Tool {
    case rake
    case spade
}

final class ToolSource: NSObject, UITableViewDelegate {
    let picked = PassthroughSubject<Tool, Never>()

    func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
        picked.send(.rake)
    }
}

final class ShedViewController: UIViewController {
    private let table = UITableView()
    private let source = ToolSource()
    private var watch: AnyCancellable?

    override func viewDidLoad() {
        table.delegate = source
        watch = source.picked.sink { [weak self] tool in
            switch tool {
            case .rake: self?.show(RakeViewController(), sender: nil)
            case .spade: self?.show(SpadeViewController(), sender: nil)
            }
        }
    }
}

final class RakeViewController: UIViewController {}

final class SpadeViewController: UIViewController {}
