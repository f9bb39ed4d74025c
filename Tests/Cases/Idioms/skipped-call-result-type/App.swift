import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

struct Item: Hashable, Decodable {}

struct Catalog {
    func latest() async throws -> Item { try JSONDecoder().decode(Item.self, from: Data()) }
}

struct HomeView: View {
    @State private var path = NavigationPath()

    var body: some View {
        NavigationStack(path: $path) {
            Text("Home")
                .navigationDestination(for: Item.self) { _ in DetailView() }
                .navigationDestination(for: Int.self) { _ in PageView() }
        }
        .onOpenURL { url in
            guard url.host == "detail" else { return }
            Task { path.append(try await Catalog().latest()) }
        }
    }
}

struct DetailView: View {
    var body: some View { Text("Detail") }
}

struct PageView: View {
    var body: some View { Text("Page") }
}
