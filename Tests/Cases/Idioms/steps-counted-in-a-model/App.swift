import SwiftUI

@main struct SampleApp: App { var body: some Scene { WindowGroup { Root() } } }

class S: ObservableObject { @Published var m = 0 }

struct Root: View {
    @StateObject private var s = S()
    var body: some View { Group { if s.m == 0 { Login() } else { Home() } }.environmentObject(s) }
}

struct Home: View {
    @EnvironmentObject var s: S
    var body: some View { Button("Go") { s.m = 0 } }
}

struct Login: View { var body: some View { Text("Login page") } }
