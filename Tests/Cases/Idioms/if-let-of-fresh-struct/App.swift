import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

struct Caption { let text: String }

struct HomeView: View {
    var body: some View {
        NavigationStack {
            NavigationLink(destination: DetailView()) {
                RowView(title: Caption(text: "Open"), value: Caption(text: "On"))
            }
            .navigationTitle("Home")
        }
    }
}

struct RowView: View {
    let title: Caption?
    let value: Caption?

    var body: some View {
        HStack {
            if let title { Text(title.text) }
            if let value { Text(value.text) }
        }
    }
}

struct DetailView: View {
    var body: some View { List { Text("Row") } }
}
