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
                let text = Addresses.canonical(url.absoluteString.replacingOccurrences(of: "sample:", with: "https:"))
                guard let parts = URL(string: text)?.pathComponents, parts.count > 1 else { return }
                if parts[1] == "detail" { showsDetail = true }
                if parts[1] == "settings" { showsSettings = true }
            }
    }
}

class Addresses {
    static func canonical(_ text: String) -> String { text.replacingOccurrences(of: "www.", with: "") }
}

struct DetailView: View {
    var body: some View { Text("Detail") }
}

struct SettingsView: View {
    var body: some View { Text("Settings") }
}
