import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

extension Notification.Name {
    static let openDetail = Notification.Name("openDetail")
    static let openSettings = Notification.Name("openSettings")
}

struct HomeView: View {
    @State private var showsDetail = false
    @State private var showsSettings = false

    var body: some View {
        Text("Home")
            .sheet(isPresented: $showsDetail) { DetailView() }
            .sheet(isPresented: $showsSettings) { SettingsView() }
            .onReceive(NotificationCenter.default.publisher(for: .openDetail)) { _ in showsDetail = true }
            .task {
                for await _ in NotificationCenter.default.notifications(named: .openSettings) { showsSettings = true }
            }
            .onOpenURL { url in
                if url.host == "detail" { NotificationCenter.default.post(name: .openDetail, object: nil) }
                if url.host == "settings" { NotificationCenter.default.post(name: .openSettings, object: nil) }
            }
    }
}

struct DetailView: View {
    var body: some View { Text("Detail") }
}

struct SettingsView: View {
    var body: some View { Text("Settings") }
}
