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
                guard let items = URLComponents(url: url, resolvingAgainstBaseURL: false)?.queryItems,
                    items.first(where: { $0.name == "garden" })?.value != nil
                else { return }
                if items.first(where: { $0.name == "packet" })?.value != nil {
                    showsSeeds = true
                }
                if url.host == "tool-shed" { showsTools = true }
            }
    }
}

struct SeedsView: View {
    var body: some View { Text("Seeds") }
}

struct ToolsView: View {
    var body: some View { Text("Tools") }
}
