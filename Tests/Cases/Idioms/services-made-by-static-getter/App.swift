import SwiftUI

final class Router: ObservableObject {
    @Published var showsTools = false
}

final class Services {
    var onTools: (() -> Void)?

    static var live: Services { Services() }
}

@main
struct SampleApp: App {
    private let services = Services.live
    private let router = Router()

    init() { services.onTools = { [router] in router.showsTools = true } }

    var body: some Scene { WindowGroup { GardenView(services: services, router: router) } }
}

struct GardenView: View {
    let services: Services
    @ObservedObject var router: Router

    var body: some View {
        NavigationStack { NavigationLink("Shed") { ShedView(services: services) } }
            .sheet(isPresented: $router.showsTools) { ToolsView() }
    }
}

struct ShedView: View {
    let services: Services

    var body: some View { Button("Tools") { services.onTools?() } }
}

struct ToolsView: View {
    var body: some View { Text("Tools") }
}
