import FlowAnalysis
import FlowGraph
import FlowScanner
import TestSupport
import Testing

/// An app with no coordinators, whose first screen pushes one other.
struct TwoScreens {
    let graph: Graph

    init(detail: String = "", home: String = "", other: String = "") throws {
        let folder = try TemporaryFolder([
            "App.swift": """
            import UIKit
            @main final class AppDelegate: UIResponder, UIApplicationDelegate {
                var window: UIWindow?
                func application(_ app: UIApplication, didFinishLaunchingWithOptions options: [String: Any]?) -> Bool {
                    window?.rootViewController = UINavigationController(rootViewController: HomeViewController())
                    return true
                }
            }
            final class HomeViewController: UIViewController {
                @IBAction func open() { navigationController?.pushViewController(DetailViewController(), animated: true) }
                \(home)
            }
            """,
            "Detail.swift":
                "import UIKit\nfinal class DetailViewController: UITableViewController {\n\(detail)\n}\n\(other)",
        ])
        graph = try withExtendedLifetime(folder) { try SourceScanner().scan(directory: folder.path).graph }
        #expect(graph.screens.contains { $0.type == "DetailViewController" })
    }

    func findings(_ rule: String, options: CheckOptions = CheckOptions()) -> [Finding] {
        Checker(options: options).findings(in: Topology(graph)).filter { $0.rule == rule }
    }
}

func loading(_ code: String) -> String { "override func viewDidLoad() { \(code) }" }
