import SwiftUI

@main
struct MainApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

struct DetailView: View {
    var body: some View { Text("Detail") }
}

struct HomeView: View {
    var body: some View {
        NavigationStack {
            List {
                Text("Open")
                    .background(NavigationLink(destination: DetailView()) { EmptyView() }.opacity(0))
            }
        }
    }
}
