import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { Stack { GardenView() } } }
}

struct Stack<Content: View>: View {
    @Environment(\.horizontalSizeClass) private var width
    @ViewBuilder let content: () -> Content

    var body: some View {
        NavigationStack {
            VStack {
                if width == .compact { content() } else { content().padding() }
                Text("Trial version")
            }
        }
    }
}

struct GardenView: View {
    var body: some View { NavigationLink("Tools") { ToolsView() } }
}

struct ToolsView: View {
    var body: some View { Text("Tools") }
}
