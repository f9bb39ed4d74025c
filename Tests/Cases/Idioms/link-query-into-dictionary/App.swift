import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

struct HomeView: View {
    @State private var showsSeeds = false
    @State private var showsTools = false

    var body: some View {
        Text("Home")
            .sheet(isPresented: $showsSeeds) { SeedsView() }
            .sheet(isPresented: $showsTools) { ToolsView() }
            .onOpenURL { url in
                guard let items = URLComponents(url: url, resolvingAgainstBaseURL: false)?.queryItems else { return }
                var fields: [String: String] = [:]
                for item in items {
                    fields[item.name] = item.value
                }
                switch fields["page"] {
                case "seed-list": showsSeeds = true
                case "tool-shed": showsTools = true
                default: break
                }
            }
    }
}

struct SeedsView: View {
    var body: some View { Text("Seeds") }
}

struct ToolsView: View {
    var body: some View { Text("Tools") }
}
