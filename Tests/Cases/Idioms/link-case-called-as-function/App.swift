import SwiftUI

@main
struct ShelfApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

enum Stop: Hashable {
    case book(String)
    case author(String)
}

final class Trail: ObservableObject {
    @Published var stops: [Stop] = []
}

enum Jump {
    case book(String)
    case author(String)

    init?(url: URL) {
        switch url.host {
        case "book": self = .book(url.lastPathComponent)
        case "author": self = .author(url.lastPathComponent)
        default: return nil
        }
    }

    func callAsFunction(on trail: Trail) {
        switch self {
        case .book(let key): trail.stops = [.book(key)]
        case .author(let key): trail.stops = [.author(key)]
        }
    }
}

struct HomeView: View {
    @StateObject private var trail = Trail()

    var body: some View {
        NavigationStack(path: $trail.stops) {
            Text("Welcome")
                .navigationTitle("Home")
                .navigationDestination(for: Stop.self) { stop in
                    switch stop {
                    case .book: BookView()
                    case .author: AuthorView()
                    }
                }
        }
        .onOpenURL { url in if let jump = Jump(url: url) { jump(on: trail) } }
    }
}

struct BookView: View {
    var body: some View { Text("Hello").navigationTitle("Book") }
}

struct AuthorView: View {
    var body: some View { Text("Hello").navigationTitle("Author") }
}
