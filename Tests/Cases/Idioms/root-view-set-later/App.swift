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
    @IBAction func openOptions() {
        present(UINavigationController(rootViewController: OptionsHost()), animated: true)
    }
}

final class OptionsHost: UIHostingController<AnyView> {
    init() {
        super.init(rootView: AnyView(EmptyView()))
        rootView = AnyView(OptionsView())
    }
}

struct OptionsView: View {
    var body: some View {
        List { NavigationLink("Sounds", destination: SoundsView()) }.navigationTitle("Options")
    }
}

struct SoundsView: View {
    var body: some View { Text("Sounds") }
}
