import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { NavigationStack { GardenView() } } }
}

enum Shelf: Hashable { case tools, seeds }

struct Entry: Hashable {
    let title: String
    let shelf: Shelf
}

enum Catalog {
    static func entries() -> [Entry] {
        [Entry(title: "Tools", shelf: .tools), Entry(title: "Seeds", shelf: .seeds)]
    }
}

struct GardenView: View {
    var body: some View {
        List {
            ForEach(Catalog.entries(), id: \.self) { entry in NavigationLink(entry.title, value: entry.shelf) }
        }
        .navigationDestination(for: Shelf.self) { shelf in
            switch shelf {
            case .tools: ToolsView()
            case .seeds: SeedsView()
            }
        }
    }
}

struct ToolsView: View {
    var body: some View { Text("Tools") }
}

struct SeedsView: View {
    var body: some View { Text("Seeds") }
}
