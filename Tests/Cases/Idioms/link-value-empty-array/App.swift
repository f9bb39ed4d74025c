import SwiftUI

@main
struct MainApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

struct DetailView: View {
    var body: some View { Text("Detail") }
}

struct Note: Hashable { let id: Int }
struct Person: Hashable { let id: Int }

struct SettingsView: View {
    var body: some View { Text("Settings") }
}

struct HomeView: View {
    @State private var notes: [Note] = []
    @State private var people: [Person] = []

    var body: some View {
        NavigationStack {
            List {
                NavigationLink("Notes", value: notes)
                NavigationLink("People", value: people)
            }
            .navigationDestination(for: [Note].self) { _ in DetailView() }
            .navigationDestination(for: [Person].self) { _ in SettingsView() }
        }
    }
}
