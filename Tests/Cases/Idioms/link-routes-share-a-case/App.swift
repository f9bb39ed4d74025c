import SwiftUI

@main
struct ShelfApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

enum Stop: Hashable {
    case book
}

enum Code {
    case paperback, hardcover

    static func read(_ text: String) -> Code { Barcodes.isSoft(text) ? Code.paperback : Code.hardcover }
}

final class Trail: ObservableObject {
    @Published var stops: [Stop] = []

    func follow(_ url: URL) {
        switch Code.read(url.absoluteString) {
        case .paperback, .hardcover: stops.append(.book)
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
                    }
                }
        }
        .onOpenURL { url in trail.follow(url) }
    }
}

struct BookView: View {
    var body: some View { Text("Hello").navigationTitle("Book") }
}
