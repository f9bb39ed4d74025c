import SwiftUI

@main
struct NurseryApp: App {
    var body: some Scene { WindowGroup { NavigationStack { HomeView() } } }
}

enum Shelf: CaseIterable {
    case seeds, bulbs

    var title: String {
        switch self {
        case .seeds: "Seeds"
        case .bulbs: "Bulbs"
        }
    }
}

struct ShelfGrid: View {
    let pick: (Shelf) -> Void

    var body: some View {
        ForEach(Shelf.allCases, id: \.self) { shelf in
            Button(shelf.title) { pick(shelf) }
        }
    }
}

struct HomeView: View {
    @State private var shelf: Shelf?

    var body: some View {
        VStack {
            Text("Stock")
            ShelfGrid(pick: open(shelf:))
        }
        .navigationDestination(item: $shelf) { shelf in
            switch shelf {
            case .seeds: SeedsView()
            case .bulbs: BulbsView()
            }
        }
    }

    private func open(code: String) { print(code) }

    private func open(shelf: Shelf) { self.shelf = shelf }
}

struct SeedsView: View {
    var body: some View { Text("Seeds list") }
}

struct BulbsView: View {
    var body: some View { Text("Bulbs list") }
}
