import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

enum Route: String, CaseIterable {
    case seeds = "seed-list"
    case tools = "tool-shed"

    init?(url: URL) {
        guard let found = Self.allCases.first(where: { $0.rawValue == url.host }) else { return nil }
        self = found
    }
}

struct HomeView: View {
    @State private var showsSeeds = false
    @State private var showsTools = false

    var body: some View {
        Text("Home")
            .sheet(isPresented: $showsSeeds) { SeedsView() }
            .sheet(isPresented: $showsTools) { ToolsView() }
            .onOpenURL { url in
                guard let route = Route(url: url) else { return }
                switch route {
                case .seeds: showsSeeds = true
                case .tools: showsTools = true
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
