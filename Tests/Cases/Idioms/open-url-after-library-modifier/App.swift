import SwiftUI
import Theming

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { GardenView() } }
}

struct GardenView: View {
    @State private var showsTools = false

    var body: some View {
        Theme.standard.apply(to: Text("Beds").sheet(isPresented: $showsTools) { ToolsView() })
            .onOpenURL { url in
                if url.host == "tools" { showsTools = true }
            }
    }
}

struct ToolsView: View {
    var body: some View { Text("Tools") }
}
