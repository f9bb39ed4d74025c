import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

@Observable
final class Router {
    static let shared = Router()
    var showsDetail = false
}

enum Route: String {
    case detail

    func open() { Router.shared.showsDetail = true }
}

struct HomeView: View {
    @Bindable private var router = Router.shared

    var body: some View {
        Text("Home")
            .sheet(isPresented: $router.showsDetail) { DetailView() }
            .onOpenURL { url in
                Route(rawValue: url.host ?? "")?.open()
            }
    }
}

struct DetailView: View {
    var body: some View { Text("Detail") }
}
