import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { RootView() } }
}

final class Session: ObservableObject {
    static let shared = Session()
    @Published var isSignedIn = false
}

struct RootView: View {
    @ObservedObject private var session = Session.shared

    var body: some View {
        if session.isSignedIn { GardenView() } else { WelcomeView() }
    }
}

struct WelcomeView: View {

    var body: some View { Button("Sign in") { Session.shared.isSignedIn = true } }
}

struct GardenView: View {
    var body: some View { Text("Garden") }
}
