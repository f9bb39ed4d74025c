import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

@Observable
final class Router {
    var path = NavigationPath()

    func reset<each Item: Hashable>(to items: repeat each Item) {
        path.removeLast(path.count)
        for item in repeat each items {
            path.append(item)
        }
    }
}

struct HomeView: View {
    @State private var router = Router()

    var body: some View {
        NavigationStack(path: $router.path) {
            Text("Home")
                .navigationDestination(for: SeedsView.Packet.self) { _ in SeedsView() }
                .navigationDestination(for: ToolsView.Entry.self) { _ in ToolsView() }
        }
        .onOpenURL { url in
            switch url.host {
            case "seed-list":
                router.reset()
                router.path.append(SeedsView.Packet())
            case "tool-shed":
                router.reset()
                router.path.append(ToolsView.Entry())
            default: break
            }
        }
    }
}

struct SeedsView: View {
    struct Packet: Hashable {}

    var body: some View { Text("Seeds") }
}

struct ToolsView: View {
    struct Entry: Hashable {}

    var body: some View { Text("Tools") }
}
