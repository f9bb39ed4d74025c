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
                let text = url.absoluteString
                let detail = #"(?:http|https)://example.com/(?:detail/)([0-9]+)"#
                let settings = #"(?:http|https)://example.com/settings(?:[?].*)?"#
                if text.range(of: detail, options: .regularExpression) != nil { showsDetail = true }
                if text.range(of: settings, options: .regularExpression) != nil { showsSettings = true }
            }
    }
}

struct DetailView: View {
    var body: some View { Text("Detail") }
}

struct SettingsView: View {
    var body: some View { Text("Settings") }
}
