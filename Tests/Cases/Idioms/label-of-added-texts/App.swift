import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { NavigationStack { GardenView() } } }
}

struct GardenView: View {
    var body: some View {
        List {
            NavigationLink(destination: ToolsView()) { Text("All ") + Text("tools").bold() }
        }
        .navigationTitle("Garden")
    }
}

struct ToolsView: View {
    var body: some View { Text("Tools") }
}
