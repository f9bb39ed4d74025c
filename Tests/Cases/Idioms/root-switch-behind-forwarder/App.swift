import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { ContentView() } }
}

struct ContentView: View {
    var body: some View { RootView() }
}

struct RootView: View {
    @AppStorage("signedIn") private var isSignedIn = false

    var body: some View {
        if isSignedIn {
            NavigationStack { HomeView() }
        } else {
            NavigationStack { WelcomeView() }
        }
    }
}

struct HomeView: View {
    var body: some View { List { NavigationLink("Open") { DetailView() } } }
}

struct WelcomeView: View {
    var body: some View { Text("Welcome") }
}

struct DetailView: View {
    var body: some View { Text("Detail") }
}
