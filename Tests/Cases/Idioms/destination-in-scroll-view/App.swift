import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { NavigationStack { GardenView() } } }
}

struct GardenView: View {
    var body: some View {
        List {
            NavigationLink("Tools") { ScrollView { ToolsView() } }
        }
        .navigationTitle("Garden")
    }
}

struct ToolsView: View {
    var body: some View { Text("Tools") }
}
