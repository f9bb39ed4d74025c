/// The source of an app that has no coordinator. Nothing leads to `OldViewController`.
let plainApp = """
    import UIKit
    @main final class AppDelegate: UIResponder, UIApplicationDelegate {
        var window: UIWindow?
        func application(_ app: UIApplication, didFinishLaunchingWithOptions options: [String: Any]?) -> Bool {
            window?.rootViewController = UINavigationController(rootViewController: HomeViewController())
            return true
        }
    }
    final class HomeViewController: UIViewController {
        @objc func help() { navigationController?.pushViewController(HelpViewController(), animated: true) }
        @objc func debug() { present(DebugViewController(), animated: true) }
    }
    final class HelpViewController: UIViewController {
        @objc func more() { navigationController?.pushViewController(TopicViewController(), animated: true) }
    }
    final class TopicViewController: UIViewController {}
    final class DebugViewController: UIViewController {}
    final class OldViewController: UIViewController {}
    """

/// Makes a git repository of the folder, with one commit.
let commitAll =
    "git init -q . && git add -A && git -c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false commit -qm All"
