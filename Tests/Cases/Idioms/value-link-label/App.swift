import SwiftUI

@main
struct DemoApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

enum Route { case detail, settings }

struct HomeView: View {
    var body: some View {
        NavigationStack {
            NavigationLink(value: Route.detail) {
                Text("Open")
                NavigationLink("Settings", value: Route.settings)
            }
            .navigationDestination(for: Route.self) { route in
                switch route {
                case .detail: DetailView()
                case .settings: SettingsView()
                }
            }
        }
    }
}

struct DetailView: View {
    var body: some View { Text("Detail") }
}

struct SettingsView: View {
    var body: some View { Text("Settings") }
}
