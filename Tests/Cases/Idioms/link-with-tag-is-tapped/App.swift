import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { NavigationView { GardenView() } } }
}

struct GardenView: View {
    @State private var picked: Int?

    var body: some View {
        List {
            NavigationLink(destination: ToolsView(), tag: 1, selection: $picked) { Text("Tools") }
        }
        .navigationTitle("Garden")
    }
}

struct ToolsView: View {
    var body: some View { Text("Tools") }
}
