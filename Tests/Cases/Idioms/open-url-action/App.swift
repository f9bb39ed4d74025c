import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

struct HomeView: View {
    @State private var path: [Int] = []

    var body: some View {
        NavigationStack(path: $path) {
            MenuView().navigationDestination(for: Int.self) { _ in DetailView() }
        }
        .environment(\.openURL, OpenURLAction(handler: handle))
    }

    private func handle(_ url: URL) -> OpenURLAction.Result {
        path.append(1)
        return .handled
    }
}

struct MenuView: View {
    var body: some View { List { NavigationLink("Read") { ArticleView() } }.navigationTitle("Menu") }
}

struct ArticleView: View {
    let address: URL = URL(string: "https://example.com/detail")!
    @Environment(\.openURL) private var openURL
    var body: some View { Button("More") { openURL(address) } }
}

struct DetailView: View {
    var body: some View { Text("Detail") }
}
