import UIKit

final class CartViewController: UIViewController {
    var onChange: (() -> Void)?
    override func viewDidLoad() {
        onChange = { self.title = "Changed" }
    }
}

final class HomeViewController: UIViewController {
    @IBAction func open() { present(CartViewController(), animated: true) }
}
