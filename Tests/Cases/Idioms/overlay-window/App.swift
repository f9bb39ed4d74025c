import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { NavigationStack { HomeView() } } }
}

final class Banners {
    static let shared = Banners()
    private var window: UIWindow?

    func show() {
        guard let scene = UIApplication.shared.connectedScenes.first as? UIWindowScene else { return }
        let window = UIWindow(windowScene: scene)
        window.windowLevel = .alert + 1
        window.backgroundColor = .clear
        window.rootViewController = UIHostingController(rootView: BannerView())
        window.isHidden = false
        self.window = window
    }
}

struct HomeView: View {
    var body: some View {
        List {
            Button("Save") { Banners.shared.show() }
            NavigationLink("Open") { DetailView() }
        }
    }
}

struct BannerView: View {
    var body: some View { Text("Banner") }
}

struct DetailView: View {
    var body: some View { Text("Detail") }
}
