import SwiftUI

@main struct SampleApp: App { var body: some Scene { WindowGroup { Root() } } }

class S: ObservableObject {
    @Published var a = false
    @Published var b = false
}

struct Root: View {
    @StateObject private var s = S()
    var body: some View { Group { if !s.a { Intro() } else if !s.b { Login() } else { Home() } }.environmentObject(s) }
}

struct Intro: View {
    @EnvironmentObject var s: S
    var body: some View { Button("Go") { s.a = true } }
}

struct Login: View {
    @EnvironmentObject var s: S
    var body: some View { Button("Go") { s.b = true } }
}

struct Home: View {
    @EnvironmentObject var s: S
    var body: some View { Button("Go") { s.b = false } }
}
