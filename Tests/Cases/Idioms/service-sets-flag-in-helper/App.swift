import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

final class Session: ObservableObject {
    static let shared = Session()
    @Published var showsDetail = false

    func start() { offerDetail() }

    private func offerDetail() { showsDetail = true }
}

struct HomeView: View {
    @StateObject private var session = Session.shared

    var body: some View {
        NavigationStack { NavigationLink("Adjust") { SettingsView(session: session) } }
            .sheet(isPresented: $session.showsDetail) { DetailView() }
    }
}

struct SettingsView: View {
    @ObservedObject var session: Session
    var body: some View { Button("Start") { session.start() } }
}

struct DetailView: View {
    var body: some View { Text("Detail") }
}
