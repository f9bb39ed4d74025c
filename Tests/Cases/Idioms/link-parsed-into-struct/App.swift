import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

@Observable
final class Router {
    var showsDetail = false
}

struct DetailLink {
    static func parse(_ url: URL) -> DetailLink? {
        guard url.host == "detail" else { return nil }
        return DetailLink()
    }

    func open(with router: Router) { router.showsDetail = true }
}

struct HomeView: View {
    @State private var router = Router()

    var body: some View {
        Text("Home")
            .sheet(isPresented: $router.showsDetail) { DetailView() }
            .onOpenURL { url in
                DetailLink.parse(url)?.open(with: router)
            }
    }
}

struct DetailView: View {
    var body: some View { Text("Detail") }
}
