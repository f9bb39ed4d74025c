import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { NavigationStack { GardenView() } } }
}

struct TopBar: View {
    let title: String

    var body: some View { Text(title).font(.headline) }
}

struct GardenView: View {
    var body: some View {
        ScrollView {
            VStack {
                TopBar(title: "Garden")
                NavigationLink("Tools") { ToolsView() }
            }
        }
    }
}

struct ToolsView: View {
    var body: some View {
        ScrollView {
            VStack {
                TopBar(title: "All tools")
                Text("Spade")
            }
        }
    }
}
