import SwiftUI
import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func application(
        _ application: UIApplication, didFinishLaunchingWithOptions options: [UIApplication.LaunchOptionsKey: Any]?
    ) -> Bool {
        window = UIWindow()
        window?.rootViewController = UINavigationController(rootViewController: HomeViewController())
        return true
    }
}

final class HomeViewController: UIViewController {
    @IBAction func openPicker() {
        let picker = PickerViewController()
        picker.onPick = { [weak self] in self?.didPick() }
        present(picker, animated: true)
    }

    func didPick() {
        let page = PageViewController()
        page.attach()
        navigationController?.pushViewController(page, animated: true)
    }
}

final class PickerViewController: UIViewController {
    var onPick: (() -> Void)?

    @IBAction func pick() { onPick?() }
}

final class PageViewController: UIViewController {
    func attach() {
        if UserDefaults.standard.bool(forKey: "video") { present(VideoViewController(), animated: true) }
    }
}

final class VideoViewController: UIViewController {}
