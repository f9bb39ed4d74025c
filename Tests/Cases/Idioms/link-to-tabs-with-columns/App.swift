import SwiftUI

@main
struct ShelfApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

final class Trail: ObservableObject {
    @Published var isInClub = false
}

struct HomeView: View {
    @StateObject private var trail = Trail()

    var body: some View {
        Text("Welcome")
            .navigationTitle("Home")
            .fullScreenCover(isPresented: $trail.isInClub) { ClubView() }
            .onOpenURL { url in if url.host == "club" { trail.isInClub = true } }
    }
}

struct ClubView: View {
    var body: some View {
        TabView {
            NewsView()
            ShelvesView()
        }
    }
}

struct ShelvesView: View {
    var body: some View {
        NavigationSplitView {
            List { Text("Novels") }.navigationTitle("Shelves")
        } detail: {
            BookView()
        }
    }
}

struct NewsView: View {
    var body: some View { Text("Hello").navigationTitle("News") }
}

struct BookView: View {
    var body: some View { Text("Hello").navigationTitle("Book") }
}
