import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { NavigationStack { GardenView() } } }
}

struct Badge: View {
    let title: String
    @Environment(\.font) private var font

    var body: some View { Text(title).font(font ?? .body) }
}

struct GardenView: View {
    var body: some View {
        List {
            NavigationLink(destination: ToolsView()) { Badge(title: "Tools").font(.title) }
        }
        .navigationTitle("Garden")
    }
}

struct ToolsView: View {
    var body: some View { Text("Tools") }
}
