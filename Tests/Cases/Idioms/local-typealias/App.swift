import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

@Observable
final class Router {
    var showsDetail = false
}

enum DetailOpener {
    static func open(with router: Router) { router.showsDetail = true }
}

struct HomeView: View {
    @State private var router = Router()

    var body: some View {
        Text("Home")
            .sheet(isPresented: $router.showsDetail) { DetailView() }
            .onOpenURL { url in
                typealias Opener = DetailOpener
                if url.host == "detail" { Opener.open(with: router) }
            }
    }
}

struct DetailView: View {
    var body: some View { Text("Detail") }
}
