import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

enum Phase {
    case starting, ready

    func accepts(_ url: URL) -> Bool { self == .ready }
}

final class Router: ObservableObject {
    static let shared = Router()
    var phase: Phase = .starting
    @Published var showsDetail = false

    func open(_ url: URL) {
        guard phase.accepts(url) else { return }
        if url.host == "detail" { showsDetail = true }
    }
}

struct HomeView: View {
    @ObservedObject private var router = Router.shared

    var body: some View {
        Text("Home")
            .sheet(isPresented: $router.showsDetail) { DetailView() }
            .onAppear { router.phase = .ready }
            .onOpenURL { router.open($0) }
    }
}

struct DetailView: View {
    var body: some View { Text("Detail") }
}
