import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

struct DetailView: View {
    var body: some View { Text("More").navigationTitle("Detail") }
}

struct Banner: View {
    let onOpen: () -> Void

    var body: some View {
        VStack {
            Text("Welcome")
            Text("Open").onTapGesture(perform: onOpen)
        }
    }
}

struct HomeView: View {
    @State private var showsDetail = false

    var body: some View {
        VStack {
            Text("Today")
            Banner(onOpen: { showsDetail = true })
        }
        .navigationTitle("Home")
        .sheet(isPresented: $showsDetail) { DetailView() }
    }
}
