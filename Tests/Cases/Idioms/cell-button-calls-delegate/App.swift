import UIKit

protocol ShelfDelegate: AnyObject {
    func picked(_ id: Int)
    func all()
}

final class ShelfCell: UITableViewCell, UICollectionViewDelegate {
    weak var delegate: ShelfDelegate?
    let b: UIButton = {
        let b = UIButton(type: .system)
        b.setTitle("See all", for: .normal)
        return b
    }()
    lazy var cv: UICollectionView = {
        let c = UICollectionView(frame: .zero, collectionViewLayout: UICollectionViewFlowLayout())
        c.delegate = self
        return c
    }()
    override init(style: CellStyle, reuseIdentifier: String?) {
        super.init(style: style, reuseIdentifier: reuseIdentifier)
        contentView.addSubview(cv)
        contentView.addSubview(b)
        b.addTarget(self, action: #selector(t), for: .touchUpInside)
    }
    required init?(coder: NSCoder) { fatalError() }
    @objc func t() { delegate?.all() }
    func collectionView(_ c: UICollectionView, didSelectItemAt indexPath: IndexPath) {
        delegate?.picked(indexPath.item)
    }
}

final class HomeVC: UIViewController, UITableViewDataSource, UITableViewDelegate, ShelfDelegate {
    let tableView = UITableView()
    override func viewDidLoad() {
        super.viewDidLoad()
        view.addSubview(tableView)
        tableView.dataSource = self
        tableView.delegate = self
        tableView.register(ShelfCell.self, forCellReuseIdentifier: "c")
    }
    func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 3 }
    func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let c = tableView.dequeueReusableCell(withIdentifier: "c") as! ShelfCell
        c.delegate = self
        return c
    }
    func picked(_ id: Int) { navigationController?.pushViewController(ProductVC(), animated: true) }
    func all() { navigationController?.pushViewController(AllVC(), animated: true) }
}

@main class AppDelegate: UIResponder, UIApplicationDelegate {}

class SceneDelegate: UIResponder, UIWindowSceneDelegate {
    var window: UIWindow?
    func scene(
        _ scene: UIScene, willConnectTo session: UISceneSession, options connectionOptions: UIScene.ConnectionOptions
    ) {
        guard let ws = scene as? UIWindowScene else { return }
        window = UIWindow(windowScene: ws)
        window?.rootViewController = UINavigationController(rootViewController: HomeVC())
        window?.makeKeyAndVisible()
    }
}

final class AllVC: UIViewController {
    override func viewDidLoad() {
        super.viewDidLoad()
        title = "All"
    }
}

final class ProductVC: UIViewController {
    override func viewDidLoad() {
        super.viewDidLoad()
        title = "Product"
    }
}
