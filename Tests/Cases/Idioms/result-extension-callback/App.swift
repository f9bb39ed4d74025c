import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?
    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = UINavigationController(rootViewController: HomeViewController())
    }
}

extension Result {
    func ifSuccess<Owner: AnyObject>(for owner: Owner, _ work: (Owner, Success) -> Void) {
        if case .success(let value) = self { work(owner, value) }
    }
}

struct Store {
    func save() async -> Result<Int, Error> { await Backend.send("save") }
}

final class HomeViewController: UIViewController {
    private let store = Store()

    @IBAction func saveTapped() {
        Task {
            await store.save().ifSuccess(for: self) { home, _ in home.present(home.makeNext(), animated: true) }
        }
    }

    private func makeNext() -> UIViewController { DetailViewController() }
}

final class DetailViewController: UIViewController {}
