import UIKit

@main class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?
    let nav = UINavigationController()
    func application(
        _ application: UIApplication, didFinishLaunchingWithOptions o: [UIApplication.LaunchOptionsKey: Any]?
    ) -> Bool {
        nav.viewControllers = [Home()]
        window?.rootViewController = nav
        return true
    }

}
class A: UIViewController {}
class B: UIViewController {}
extension UIViewController {
    func go(_ vc: UIViewController) { navigationController?.pushViewController(vc, animated: true) }
}
struct Row {
    let title: String
    let action: () -> Void
}

class Home: UITableViewController {
    lazy var rows = [Row(title: "One", action: { self.go(A()) }), Row(title: "Two", action: { self.go(B()) })]
    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { rows.count }
    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let cell = UITableViewCell()
        cell.textLabel?.text = rows[indexPath.row].title
        return cell
    }
    override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
        rows[indexPath.row].action()
    }
}
