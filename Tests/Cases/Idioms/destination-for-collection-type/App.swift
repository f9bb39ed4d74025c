import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { NavigationStack { HomeView() } } }
}

struct Item: Hashable { let name: String }
struct Tag: Hashable { let name: String }

struct HomeView: View {
    let items = [Item(name: "First")]

    var body: some View {
        List { NavigationLink("All items", value: items) }
            .navigationDestination(for: [Item].self) { _ in ItemsView() }
            .navigationDestination(for: [Tag].self) { _ in TagsView() }
            .navigationDestination(for: Item.self) { _ in DetailView() }
    }
}

struct ItemsView: View {
    var body: some View { NavigationLink("Open", value: Item(name: "First")) }
}

struct DetailView: View {
    var body: some View { NavigationLink("Tags", value: [Tag(name: "New")]) }
}

struct TagsView: View {
    var body: some View { Text("Tags") }
}
