import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { NavigationStack { HomeView() } } }
}

struct RowView: View {
    let onOpen: () -> Void

    var body: some View {
        HStack {
            Button(action: onOpen) { Image(systemName: "star") }
            Menu("More") { Button("Open", action: onOpen) }
        }
    }
}

struct HomeView: View {
    @State private var showsDetail = false

    var body: some View {
        List { RowView(onOpen: { showsDetail = true }) }
            .sheet(isPresented: $showsDetail) { DetailView() }
    }
}

struct DetailView: View {
    var body: some View { Text("Detail") }
}
