import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { RootView() } }
}

struct RootView: View {
    @AppStorage("in") var isSignedIn = false

    var body: some View {
        if isSignedIn { GardenView() } else { WelcomeView() }
    }
}

struct WelcomeView: View {
    @AppStorage("in") var isSignedIn = false

    var body: some View { Button("Sign in") { UserDefaults.standard.set(true, forKey: "in") } }
}

struct GardenView: View {
    var body: some View { Text("Garden") }
}
