import SwiftUI

@main
struct StaysApp: App {
    @StateObject private var links = Links()

    var body: some Scene {
        WindowGroup {
            MainView().environmentObject(links).onOpenURL { links.open($0) }
        }
    }
}

struct MainView: View {
    var body: some View {
        TabView {
            ExploreView().tabItem { Label("Explore", systemImage: "magnifyingglass") }
            TripsView().tabItem { Label("Trips", systemImage: "suitcase") }
            ProfileView().tabItem { Label("Profile", systemImage: "person") }
        }
    }
}

final class Links: ObservableObject {
    @Published var path: [Stay.ID] = []

    func open(_ url: URL) {
        if url.host == "stay" { path = [url.lastPathComponent] }
    }
}

struct Stay: Identifiable {
    let id: String
    let name: String
    let town: String
    let photo: URL
}

final class Catalog: ObservableObject {
    @Published var stays: [Stay] = []
    @Published var reviews: [String] = []
    @Published var isLoading: Bool = false
}
