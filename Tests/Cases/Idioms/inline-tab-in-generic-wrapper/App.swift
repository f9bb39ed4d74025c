import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

struct HomeView: View {
    var body: some View {
        TabView {
            Pane {
                List { NavigationLink("Tools") { ToolsView() } }
            }
            .tabItem { Text("Garden") }
            SeedsView().tabItem { Text("Seeds") }
        }
    }
}

struct Pane<Content: View>: View {
    @ViewBuilder let content: () -> Content

    var body: some View { NavigationStack { content() } }
}

struct SeedsView: View {
    var body: some View { Text("Seeds") }
}

struct ToolsView: View {
    var body: some View { Text("Tools") }
}
