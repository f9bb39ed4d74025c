import SwiftUI

final class Library: ObservableObject {
    @Published var isBusy = false
    @Published var isDone = false
    func refresh() { isBusy = true }
    func finish() { isDone = true }
}

@main
struct DemoApp: App {
    @StateObject private var library = Library()
    var body: some Scene { WindowGroup { HomeView(library: library) } }
}

struct HomeView: View {
    @ObservedObject var library: Library

    var body: some View {
        TabView {
            List {
                Button("Refresh") { library.refresh() }
            }
            .tabItem { Text("Home") }
            SettingsView().tabItem { Text("Settings") }
        }
        .sheet(isPresented: $library.isBusy) { StatusView(library: library) }
        .sheet(isPresented: $library.isDone) { EditorView() }
    }
}

struct SettingsView: View {
    var body: some View { Text("Settings") }
}

struct StatusView: View {
    let library: Library
    var body: some View { Button("Edit") { library.finish() } }
}

struct EditorView: View {
    var body: some View { Text("Editor") }
}
