import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

struct HomeView: View {
    var body: some View {
        NavigationStack {
            List {
                NavigationLink("Open") { DetailView() }
            }
            .navigationTitle("Home")
        }
    }
}

struct DetailView: View {
    var body: some View {
        List { Text("Row") }
            .toolbar {
                ToolbarItem(placement: .principal) { Text("Detail").bold() }
            }
    }
}
