import SwiftUI

@main
struct MainApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

struct DetailView: View {
    var body: some View { Text("Detail") }
}

struct StyledText: View {
    let content: String

    init(_ content: String) { self.content = content }

    var body: some View {
        content.components(separatedBy: "*").reduce(Text("")) { $0 + Text($1).bold() }
    }
}

struct HomeView: View {
    var body: some View {
        NavigationStack {
            NavigationLink(destination: DetailView()) { StyledText("Open") }
        }
    }
}
