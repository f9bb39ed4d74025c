import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

enum Route { case detail, settings }

struct HomeView: View {
    @State private var path = NavigationPath()

    var body: some View {
        NavigationStack(path: $path) {
            Button("Detail") { path.append(Route.detail) }
                .navigationDestination(for: Route.self) { route in
                    if route == .detail { DetailView(path: $path) } else { SettingsView() }
                }
        }
    }
}

struct DetailView: View {
    @Binding private var path: NavigationPath

    init(path: Binding<NavigationPath>) { self._path = path }

    var body: some View { Button("Settings") { path.append(Route.settings) } }
}

struct SettingsView: View { var body: some View { Text("Settings") } }
