import SwiftUI

@main struct SampleApp: App { var body: some Scene { WindowGroup { Root() } } }

class S: ObservableObject { @Published var on = false }

struct Root: View {
    @StateObject private var s = S()
    var body: some View { Group { if s.on { Home() } else { Gate() } }.environmentObject(s) }
}

struct Gate: View {
    @State private var mode = "login"
    var body: some View {
        if mode == "login" { Login(mode: $mode) } else { Signup(mode: $mode).transition(.move(edge: .bottom)) }
    }
}

struct Login: View {
    @EnvironmentObject var s: S
    @Binding var mode: String
    var body: some View {
        VStack {
            Button("Log in") { s.on = true }
            Button("Register") { withAnimation { mode = "signup" } }
        }
    }
}

struct Signup: View {
    @EnvironmentObject var s: S
    @Binding var mode: String
    var body: some View {
        VStack {
            Button("Create") { s.on = true }
            Button("Have account") { mode = "login" }
        }
    }
}

struct Home: View { var body: some View { Text("Home page") } }
