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
                let route = "\(url.host ?? "")\(url.path)"
                switch route {
                case "shop/seed-list": showsSeeds = true
                case "shop/tool-shed": showsTools = true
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
