import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { NavigationStack { GardenView() } } }
}

struct GardenView: View {
    @State private var showsTools = false

    var body: some View {
        BedList()
            .toolbar { Button("Tools") { showsTools = true } }
            .sheet(isPresented: $showsTools) { ToolsView() }
    }
}

struct BedList: View {
    var body: some View { List { Text("Peas") } }
}

struct ToolsView: View {
    var body: some View { Text("Tools") }
}
