import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow? = UIWindow()

    func applicationDidFinishLaunching(_ application: UIApplication) { window?.rootViewController = Home() }
}

extension UILabel {
    func reword(_ words: String) {
        let styled = attributedText?.mutableCopy() as? NSMutableAttributedString
        styled?.mutableString.setString(words)
        attributedText = styled
    }
}

final class Trips: UIViewController {}
final class Tickets: UIViewController {}

final class Line: UITableViewCell {
    @IBOutlet private var heading: UILabel!

    func show(_ words: String) { heading.reword(words) }
}

final class Home: UITableViewController {
    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 2 }

    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        guard let cell = tableView.dequeueReusableCell(withIdentifier: "line", for: indexPath) as? Line else {
            fatalError()
        }
        cell.show(indexPath.row == 0 ? "My trips" : "My tickets")
        return cell
    }

    override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
        present(indexPath.row == 0 ? Trips() : Tickets(), animated: true)
    }
}
