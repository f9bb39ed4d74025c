import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { NavigationStack { GardenView() } } }
}

struct Backdrop<Content: View>: View {
    @ViewBuilder let content: () -> Content

    var body: some View {
        ZStack {
            Color.green
            content()
        }
    }
}

struct TopBar: View {
    let title: String

    var body: some View { Text(title).font(.headline) }
}

struct GardenView: View {
    var body: some View {
        Backdrop {
            VStack {
                TopBar(title: "Garden")
                NavigationLink("Tools") { ToolsView() }
            }
        }
    }
}

struct ToolsView: View {
    var body: some View {
        Backdrop {
            VStack {
                TopBar(title: "All tools")
                Text("Spade")
            }
        }
    }
}
