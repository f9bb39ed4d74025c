import SwiftUI

@main
struct ShelfApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

enum Stop: Hashable {
    case book(String)
    case author(String)
}

class Volume: NSManagedObject {
    static func stored(_ key: String) -> Volume { Volume() }
}

class Writer: NSManagedObject {
    static func stored(_ key: String) -> Writer { Writer() }
}

final class Trail: ObservableObject {
    @Published var stops: [Stop] = []

    func visit(_ volume: Volume) { stops.append(.book(volume.description)) }
    func visit(_ writer: Writer) { stops.append(.author(writer.description)) }

    func follow(_ url: URL) {
        switch url.host {
        case "book": visit(Volume.stored("newest"))
        case "author": visit(Writer.stored("newest"))
        default: break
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
        .onOpenURL { url in trail.follow(url) }
    }
}

struct BookView: View {
    var body: some View { Text("Hello").navigationTitle("Book") }
}

struct AuthorView: View {
    var body: some View { Text("Hello").navigationTitle("Author") }
}
