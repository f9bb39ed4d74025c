import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { GardenView() } }
}

struct GardenView: View {
    @State private var showsTools = false

    var body: some View {
        NavigationSplitView {
            BedList()
                .navigationTitle("Garden")
                .toolbar { Button("Tools") { showsTools = true } }
        } detail: {
            BedView()
        }
        .sheet(isPresented: $showsTools) { ToolsView() }
    }
}

struct BedList: View {
    var body: some View { List { Text("Peas") } }
}

struct BedView: View {
    var body: some View { Text("Bed") }
}

struct ToolsView: View {
    var body: some View { Text("Tools") }
}
