import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { GardenView() } }
}

extension View {
    func pressable(padding: CGFloat, action: @escaping () -> Void) -> some View {
        Button(action: action) { self.padding(padding) }
    }
}

struct GardenView: View {
    @State private var showsTools = false

    var body: some View {
        VStack {
            Text("Welcome")
            Text("Tools").pressable(padding: 8) { showsTools = true }
        }
        .sheet(isPresented: $showsTools) { ToolsView() }
    }
}

struct ToolsView: View {
    var body: some View { Text("Tools") }
}
