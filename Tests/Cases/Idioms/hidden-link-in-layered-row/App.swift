import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { NavigationStack { GardenView() } } }
}

struct GardenView: View {
    var body: some View {
        List {
            ZStack {
                NavigationLink(destination: ToolsView()) { EmptyView() }.opacity(0)
                Text("Tools")
            }
        }
        .navigationTitle("Garden")
    }
}

struct ToolsView: View {
    var body: some View { Text("Tools") }
}
