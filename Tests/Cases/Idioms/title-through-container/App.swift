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
        Page("Detail") { Text("Row") }
    }
}

struct Page<Content: View>: View {
    private let heading: LocalizedStringKey
    private let content: Content

    init(_ heading: LocalizedStringKey, @ViewBuilder content: () -> Content) {
        self.heading = heading
        self.content = content()
    }

    var body: some View { Form { content }.navigationTitle(heading) }
}
