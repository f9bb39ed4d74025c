import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = UINavigationController(rootViewController: GardenViewController())
    }
}

final class GardenViewController: UICollectionViewController {
    enum Bed: String {
        case first = "Herb bed"
        case second = "Rose bed"
    }

    private var source: UICollectionViewDiffableDataSource<Int, Bed>?

    override func viewDidLoad() {
        let registration = UICollectionView.CellRegistration<UICollectionViewListCell, Bed> { cell, _, bed in
            var content = cell.defaultContentConfiguration()
            content.text = bed.rawValue
            cell.contentConfiguration = content
        }
        source = UICollectionViewDiffableDataSource<Int, Bed>(collectionView: collectionView) { list, path, bed in
            list.dequeueConfiguredReusableCell(using: registration, for: path, item: bed)
        }
        var snapshot = NSDiffableDataSourceSnapshot<Int, Bed>()
        snapshot.appendSections([0])
        snapshot.appendItems([.first, .second])
        source?.apply(snapshot)
    }
}
