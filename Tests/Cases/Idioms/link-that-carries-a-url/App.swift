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
                guard url.scheme == "garden" else { return }
                let rest = url.absoluteString.replacingOccurrences(of: "garden://", with: "")
                if rest.hasPrefix("https://") {
                    showsSeeds = true
                } else if url.host == "tool-shed" {
                    showsTools = true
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
