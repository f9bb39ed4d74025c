import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { GardenView() } }
}

struct Columns<Sidebar: View, Detail: View>: View {
    @ViewBuilder let sidebar: () -> Sidebar
    @ViewBuilder let detail: () -> Detail

    var body: some View {
        NavigationSplitView {
            sidebar()
        } detail: {
            detail()
        }
    }
}

struct GardenView: View {
    @State private var showsTools = false

    var body: some View {
        Columns {
            List { Button("Tools") { showsTools = true } }.navigationTitle("Garden")
        } detail: {
            BedView()
        }
        .sheet(isPresented: $showsTools) { ToolsView() }
    }
}

struct BedView: View {
    var body: some View { Text("Bed") }
}

struct ToolsView: View {
    var body: some View { Text("Tools") }
}
