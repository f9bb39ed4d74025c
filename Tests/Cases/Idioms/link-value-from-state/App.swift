import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { NavigationStack { HomeView() } } }
}

struct Item: Hashable { var name = "" }
struct Tag: Hashable { let name: String }

struct HomeView: View {
    @State private var item = Item()

    var body: some View {
        List { NavigationLink("Open", value: item) }
            .navigationDestination(for: Item.self) { _ in DetailView() }
            .navigationDestination(for: Tag.self) { _ in TagView() }
    }
}

struct DetailView: View {
    var body: some View { NavigationLink("Tag", value: Tag(name: "New")) }
}

struct TagView: View {
    var body: some View { Text("Tag") }
}
