import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

@Observable
final class Router {
    var showsDetail = false
}

enum Command {
    case detail

    func callAsFunction(with router: Router) { router.showsDetail = true }
}

struct HomeView: View {
    @State private var router = Router()

    var body: some View {
        Text("Home")
            .sheet(isPresented: $router.showsDetail) { DetailView() }
            .onOpenURL { url in
                let command = Command.detail
                if url.host == "detail" { command(with: router) }
            }
    }
}

struct DetailView: View {
    var body: some View { Text("Detail") }
}
