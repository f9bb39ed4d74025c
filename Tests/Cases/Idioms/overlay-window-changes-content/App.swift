import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { NavigationStack { GardenView() } } }
}

final class Banners: ObservableObject {
    static let shared = Banners()
    @Published var isSaved = false
    private var window: UIWindow?

    func install() {
        guard let scene = UIApplication.shared.connectedScenes.first as? UIWindowScene else { return }
        let window = UIWindow(windowScene: scene)
        window.windowLevel = .alert + 1
        window.backgroundColor = .clear
        window.isUserInteractionEnabled = false
        window.rootViewController = UIHostingController(rootView: BannerLayer())
        window.rootViewController?.view.backgroundColor = .clear
        window.isHidden = false
        self.window = window
    }
}

struct BannerLayer: View {
    @ObservedObject var banners = Banners.shared

    var body: some View {
        if banners.isSaved { SavedBanner() } else { DraftBanner() }
    }
}

struct SavedBanner: View {
    var body: some View { Text("Saved") }
}

struct DraftBanner: View {
    var body: some View { Text("Draft") }
}

struct GardenView: View {
    var body: some View {
        List {
            Button("Save") { Banners.shared.isSaved = true }
            NavigationLink("Tools") { ToolsView() }
        }
        .onAppear { Banners.shared.install() }
    }
}

struct ToolsView: View {
    var body: some View { Text("Tools") }
}
