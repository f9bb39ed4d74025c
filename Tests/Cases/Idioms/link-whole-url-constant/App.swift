import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

enum Addresses {
    static let detail = URL(string: "sample://detail")!
    static let settings = URL(string: "sample://settings")!
}

struct HomeView: View {
    @State private var showsDetail = false
    @State private var showsSettings = false

    var body: some View {
        Text("Home")
            .sheet(isPresented: $showsDetail) { DetailView() }
            .sheet(isPresented: $showsSettings) { SettingsView() }
            .onOpenURL { url in
                switch url {
                case Addresses.detail: showsDetail = true
                case Addresses.settings: showsSettings = true
                default: break
                }
            }
    }
}

struct DetailView: View {
    var body: some View { Text("Detail") }
}

struct SettingsView: View {
    var body: some View { Text("Settings") }
}
