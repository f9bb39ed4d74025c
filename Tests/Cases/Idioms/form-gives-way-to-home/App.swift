import SwiftUI

@main struct A: App { var body: some Scene { WindowGroup { Login() } } }

struct Login: View {
    @State private var ok = false
    @State private var email = ""
    @State private var reset = false
    var body: some View { if ok { Home() } else { content } }
    var content: some View {
        VStack {
            TextField("Email", text: $email)
            Button("Sign in") { ok = true }
            Button("Forgot?") { reset = true }
        }.sheet(isPresented: $reset) { Reset() }
    }
}

struct Home: View { var body: some View { Text("Home page") } }

struct Reset: View { var body: some View { Text("Reset page") } }
