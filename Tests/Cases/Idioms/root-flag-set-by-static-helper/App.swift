import SwiftUI

final class Session: ObservableObject {
    @Published var isSignedIn = false
}

enum Accounts {
    static func signIn(to session: Session) { session.isSignedIn = true }
}

@main
struct SampleApp: App {
    @StateObject private var session = Session()

    var body: some Scene { WindowGroup { RootView().environmentObject(session) } }
}

struct RootView: View {
    @EnvironmentObject private var session: Session

    var body: some View {
        if session.isSignedIn { GardenView() } else { WelcomeView() }
    }
}

struct WelcomeView: View {
    @EnvironmentObject private var session: Session

    var body: some View { Button("Sign in") { Accounts.signIn(to: session) } }
}

struct GardenView: View {
    var body: some View { Text("Garden") }
}
