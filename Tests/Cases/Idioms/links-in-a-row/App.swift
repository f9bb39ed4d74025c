import SwiftUI

@main
struct DemoApp: App {
    var body: some Scene { WindowGroup { RootView() } }
}

struct Author: Hashable { let name: String }
struct Topic: Hashable { let name: String }

struct RootView: View {
    var body: some View {
        NavigationStack {
            HomeView()
                .navigationDestination(for: Author.self) { _ in AuthorView() }
                .navigationDestination(for: Topic.self) { _ in TopicView() }
        }
    }
}

struct HomeView: View {
    var body: some View {
        NavigationLink("Open") { DetailView(author: Backend.author, topic: Backend.topic) }.navigationTitle("Home")
    }
}

struct DetailView: View {
    let author: Author
    let topic: Topic

    var body: some View {
        List {
            NavigationLink("Author", value: author)
            NavigationLink("Topic", value: topic)
        }
    }
}

struct AuthorView: View {
    var body: some View { Text("Author") }
}

struct TopicView: View {
    var body: some View { Text("Topic") }
}
