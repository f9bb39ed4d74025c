import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

protocol Request {}

extension String: Request {}

enum Route {
    case seeds, tools
}

func parse(_ request: Request?) -> Route? {
    guard let text = request as? String, let url = URL(string: text) else { return nil }
    switch url.host {
    case "seed-list": return .seeds
    case "tool-shed": return .tools
    default: return nil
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
                guard let route = parse(url.absoluteString) else { return }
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
