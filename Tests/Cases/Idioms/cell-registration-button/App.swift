import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow? = UIWindow()

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = UINavigationController(rootViewController: HomeViewController())
    }
}

final class HeaderCell: UICollectionViewCell {
    let button: UIButton = {
        let button = UIButton()
        button.setTitle("Open", for: .normal)
        return button
    }()
}

final class HomeViewController: UICollectionViewController {
    private var source: UICollectionViewDiffableDataSource<Int, Int>?

    override func viewDidLoad() {
        let registration = UICollectionView.CellRegistration<HeaderCell, Int> { cell, _, _ in
            cell.button.addTarget(self, action: #selector(self.open), for: .touchUpInside)
        }
        source = UICollectionViewDiffableDataSource(collectionView: collectionView) { view, path, item in
            view.dequeueConfiguredReusableCell(using: registration, for: path, item: item)
        }
    }

    @objc private func open() { navigationController?.pushViewController(DetailViewController(), animated: true) }
}

final class DetailViewController: UIViewController {}
