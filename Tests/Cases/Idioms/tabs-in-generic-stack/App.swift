import SwiftUI

@main
struct DemoApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

struct StackShim<Content: View>: View {
    @ViewBuilder let content: () -> Content
    var body: some View { NavigationStack(root: content) }
}

struct HomeView: View {
    @State private var isAdding = false

    var body: some View {
        Button("Add") { isAdding = true }.sheet(isPresented: $isAdding) { EditorView() }
    }
}

struct EditorView: View {
    var body: some View {
        StackShim {
            TabView {
                Form { Text("Name") }.tabItem { Text("Basic") }
                Form { Text("More") }.tabItem { Text("Advanced") }
            }
            .navigationTitle("Editor")
        }
    }
}
