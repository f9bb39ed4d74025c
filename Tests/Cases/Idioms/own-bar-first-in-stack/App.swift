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
        VStack {
            Strip(title: "Detail")
            List { Text("Row") }
        }
        .navigationTitle("")
        .toolbar(.hidden, for: .navigationBar)
    }
}

struct Strip: View {
    let title: String
    @Environment(\.dismiss) private var dismiss

    var body: some View {
        HStack {
            Button("Back") { dismiss() }
            Text(title)
        }
    }
}

struct HelpView: View {
    var body: some View {
        VStack {
            Strip(title: "Help")
            Text("Row")
        }
    }
}
