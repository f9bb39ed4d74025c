import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

struct Caption { let text: String }
struct Heading { let caption: Caption }

struct HomeView: View {
    var body: some View {
        NavigationStack {
            List {
                NavigationLink {
                    DetailView()
                } label: {
                    RowView(title: "Open")
                }
            }.navigationTitle("Home")
        }
    }
}

struct RowView: View {
    let title: String?

    private var caption: Caption? { title.map { Caption(text: $0) } }
    private var heading: Heading? { caption.map { Heading(caption: $0) } }

    var body: some View {
        if let heading { Text(heading.caption.text) }
    }
}

struct DetailView: View {
    var body: some View { List { Text("Row") } }
}
