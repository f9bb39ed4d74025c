import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { GardenView() } }
}

enum Route: Hashable { case shed, tools }

struct PathKey: EnvironmentKey {
    static let defaultValue: Binding<[Route]> = .constant([])
}

extension EnvironmentValues {
    var path: Binding<[Route]> {
        get { self[PathKey.self] }
        set { self[PathKey.self] = newValue }
    }
}

struct GardenView: View {
    @State private var path: [Route] = []

    var body: some View {
        NavigationStack(path: $path) {
            Button("Shed") { path.append(.shed) }
                .navigationDestination(for: Route.self) { route in
                    switch route {
                    case .shed: ShedView()
                    case .tools: ToolsView()
                    }
                }
        }
        .environment(\.path, $path)
    }
}

struct ShedView: View {
    @Environment(\.path) private var path

    var body: some View { Button("Tools") { path.wrappedValue.append(.tools) } }
}

struct ToolsView: View {
    var body: some View { Text("Tools") }
}
