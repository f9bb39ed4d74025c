import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { GardenView() } }
}

extension View {
    func pressable(action: @escaping () -> Void) -> some View { Button(action: action) { self } }

    func tile(action: @escaping () -> Void) -> some View { padding().pressable(action: action) }
}

struct GardenView: View {
    @State private var showsTools = false

    var body: some View {
        VStack {
            Text("Welcome")
            Text("Tools").tile { showsTools = true }
        }
        .sheet(isPresented: $showsTools) { ToolsView() }
    }
}

struct ToolsView: View {
    var body: some View { Text("Tools") }
}
