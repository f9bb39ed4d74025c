import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

@Observable
final class Router {
    var path = NavigationPath()
}

struct HomeView: View {
    @State private var router = Router()

    var body: some View {
        NavigationStack(path: $router.path) {
            Text("Home")
                .navigationDestination(for: SeedsView.Entry.self) { _ in SeedsView() }
                .navigationDestination(for: ToolsView.Entry.self) { _ in ToolsView() }
        }
        .onOpenURL { url in
            switch url.host {
            case "seed-list":
                router.path.append(SeedsView.Entry())
            case "tool-shed":
                router.path.append(ToolsView.Entry())
            default: break
            }
        }
    }
}

struct SeedsView: View {
    struct Entry: Hashable {}

    var body: some View { Text("Seeds") }
}

struct ToolsView: View {
    struct Entry: Hashable {}

    var body: some View { Text("Tools") }
}
