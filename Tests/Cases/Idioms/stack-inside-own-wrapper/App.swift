import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

struct HomeView: View {
    @State private var showsSetup = false
    var body: some View { Button("Set up") { showsSetup = true }.sheet(isPresented: $showsSetup) { SetupSheet() } }
}

struct Card<Content: View>: View {
    @ViewBuilder let content: () -> Content

    var body: some View {
        ZStack(alignment: .top) {
            content()
            Capsule().frame(width: 32, height: 4)
        }
    }
}

struct SetupSheet: View {
    @State private var path: [Int] = []

    var body: some View {
        Card {
            NavigationStack(path: $path) {
                IntroView().navigationDestination(for: Int.self) { _ in DetailView() }
            }
        }
    }
}

struct IntroView: View {
    var body: some View { List { NavigationLink("Next", value: 1) } }
}

struct DetailView: View {
    var body: some View { Text("Detail") }
}
