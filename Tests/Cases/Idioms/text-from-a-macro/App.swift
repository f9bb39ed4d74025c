import StringMacros
import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { NavigationStack { GardenView() } } }
}

struct GardenView: View {
    var body: some View {
        List {
            NavigationLink(#localized("garden.tools")) { ToolsView() }
        }
        .navigationTitle(#localized("garden.title"))
    }
}

struct ToolsView: View {
    var body: some View { Text("Tools") }
}
