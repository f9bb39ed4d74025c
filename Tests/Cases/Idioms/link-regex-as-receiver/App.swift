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
                if matches("^https://example.com/detail/([0-9]+)$", url.absoluteString) { showsDetail = true }
                if matches("^https://example.com/settings$", url.absoluteString) { showsSettings = true }
            }
    }
}

func matches(_ pattern: String, _ text: String) -> Bool {
    let regex = try? NSRegularExpression(pattern: pattern)
    return regex?.firstMatch(in: text, range: NSRange(text.startIndex..., in: text)) != nil
}

struct DetailView: View {
    var body: some View { Text("Detail") }
}

struct SettingsView: View {
    var body: some View { Text("Settings") }
}
