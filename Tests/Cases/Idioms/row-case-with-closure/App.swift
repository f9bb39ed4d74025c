import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow? = UIWindow()

    func applicationDidFinishLaunching(_ application: UIApplication) { window?.rootViewController = Home() }
}

enum Words {
    static let layers = NSLocalizedString("layers", value: "Show layers", comment: "")
}

enum Tool {
    case item(caption: String, hint: String? = nil, isNew: Bool = false, run: () -> Void)
    case gap
}

final class Stamps: UIViewController {}
final class Layers: UIViewController {}
final class Rulers: UIViewController {}

final class Home: UIViewController {
    @objc func openTools() { present(Tools(tools: tools()), animated: true) }

    private func tools() -> [Tool] {
        var tools = [Tool]()
        if UserDefaults.standard.bool(forKey: "stamps") {
            tools.append(.item(caption: "Add a stamp", run: { [weak self] in self?.open(Stamps()) }))
        }
        tools.append(.gap)
        tools.append(Tool.item(caption: Words.layers, run: { [weak self] in self?.open(Layers()) }))
        tools.append(Tool.item(caption: "Set rulers", isNew: true, run: { [weak self] in self?.open(Rulers()) }))
        return tools
    }

    private func open(_ screen: UIViewController) { present(screen, animated: true) }
}

final class Tools: UITableViewController {
    private let tools: [Tool]

    init(tools: [Tool]) {
        self.tools = tools
        super.init(style: .plain)
    }

    required init?(coder: NSCoder) { fatalError() }

    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { tools.count }

    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let cell = UITableViewCell()
        switch tools[indexPath.row] {
        case .item(let caption, _, _, _): cell.textLabel?.text = caption
        case .gap: break
        }
        return cell
    }

    override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
        switch tools[indexPath.row] {
        case .item(_, _, _, let run): dismiss(animated: true) { run() }
        case .gap: break
        }
    }
}
