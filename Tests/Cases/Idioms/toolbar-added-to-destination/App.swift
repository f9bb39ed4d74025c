import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { RootView() } }
}

enum Route: Hashable { case shed, tools }

struct RootView: View {
    @State private var path: [Route] = []

    var body: some View {
        NavigationStack(path: $path) {
            GardenView()
                .navigationDestination(for: Route.self) { route in
                    switch route {
                    case .shed: ShedView().toolbar { Button("Tools") { path.append(.tools) } }
                    case .tools: ToolsView()
                    }
                }
        }
    }
}

struct GardenView: View {
    var body: some View {
        List {
            NavigationLink("Shed", value: Route.shed)
        }
        .navigationTitle("Garden")
    }
}

struct ShedView: View {
    var body: some View { Text("Shed") }
}

struct ToolsView: View {
    var body: some View { Text("Tools") }
}
