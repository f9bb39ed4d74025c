import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

struct HomeView: View {
    @State private var showsDetail = false
    @State private var showsSettings = false

    var body: some View {
        Text("Home")
            .sheet(isPresented: $showsDetail) { DetailView() }
            .sheet(isPresented: $showsSettings) { SettingsView() }
            .onOpenURL { url in
                if url.scheme == "detail" { showsDetail = true }
                if url.absoluteString.hasPrefix("settings:") { showsSettings = true }
            }
    }
}

struct DetailView: View {
    var body: some View { Text("Detail") }
}

struct SettingsView: View {
    var body: some View { Text("Settings") }
}
