import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

@Observable
final class Router {
    var showsDetail = false
}

extension Router {
    func openDetail<each Item: Hashable>(animated: Bool, with items: repeat each Item) { showsDetail = true }
}

struct HomeView: View {
    @State private var router = Router()

    var body: some View {
        Text("Home")
            .sheet(isPresented: $router.showsDetail) { DetailView() }
            .onOpenURL { url in
                if url.host == "detail" { router.openDetail(animated: true) }
            }
    }
}

struct DetailView: View {
    var body: some View { Text("Detail") }
}
