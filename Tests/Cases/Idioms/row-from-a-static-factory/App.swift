import Combine
import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window = UIWindow()
        window?.rootViewController = UINavigationController(rootViewController: BoatViewController())
    }
}

enum Chore {
    case paint
    case moor
}

class Row {}

final class ChoreRow<Deed>: Row {
    let deed: Deed

    init(deed: Deed) { self.deed = deed }

    static func withArrow(deed: Deed) -> ChoreRow<Deed> { ChoreRow(deed: deed) }
}

final class BoatModel {
    let chores = PassthroughSubject<Chore, Never>()
    private var rows: [Row] { [Row(), ChoreRow<Chore>(deed: .paint), ChoreRow.withArrow(deed: Chore.moor)] }

    func select(_ position: Int) {
        guard let row = rows[position] as? ChoreRow<Chore> else { return }
        chores.send(row.deed)
    }
}

final class BoatViewController: UITableViewController {
    private let model = BoatModel()
    private var watch: AnyCancellable?

    override func viewDidLoad() {
        watch = model.chores.sink { [weak self] in self?.open($0) }
    }

    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 3 }

    override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
        model.select(indexPath.row)
    }

    private func open(_ chore: Chore) {
        switch chore {
        case .paint: show(PaintViewController(), sender: nil)
        case .moor: show(MoorViewController(), sender: nil)
        }
    }
}

final class PaintViewController: UIViewController {}

final class MoorViewController: UIViewController {}
