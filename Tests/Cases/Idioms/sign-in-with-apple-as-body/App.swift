import SwiftUI

@main struct SampleApp: App { var body: some Scene { WindowGroup { Root() } } }

struct Root: View {
    @AppStorage("u") var on = false
    var body: some View { Group { if on { Home() } else { Login() } } }
}

struct Login: View {
    @AppStorage("u") var on = false
    var body: some View {
        SignInWithAppleButton(.signIn) { _ in
        } onCompletion: { _ in
            on = true
        }
    }
}

struct Home: View { var body: some View { Text("Home page") } }
