import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

struct Request: Identifiable {
    enum Kind { case detail, settings }
    let kind: Kind
    var id: Kind { kind }
}

@Observable final class Router {
    var request: Request?
    var binding: Binding<Request?> { Binding(get: { self.request }, set: { self.request = $0 }) }
}

struct HomeView: View {
    @State private var router = Router()

    var body: some View {
        VStack {
            Button("Open") { router.request = Request(kind: .detail) }
            Button("Adjust") { router.request = Request(kind: .settings) }
        }
        .sheet(item: router.binding) { request in
            switch request.kind {
            case .detail: DetailView()
            case .settings: SettingsView()
            }
        }
    }
}

struct DetailView: View {
    var body: some View { Text("Row").navigationTitle("Detail") }
}

struct SettingsView: View {
    var body: some View { Text("Row").navigationTitle("Settings") }
}
