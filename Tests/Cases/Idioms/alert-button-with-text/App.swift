import SwiftUI

@main struct SampleApp: App { var body: some Scene { WindowGroup { Root() } } }

class Session: ObservableObject { @Published var isIn = false }

struct Root: View {
    @StateObject private var s = Session()
    var body: some View { Group { if s.isIn { Tabs() } else { Login() } }.environmentObject(s) }
}

struct Tabs: View {
    var body: some View {
        TabView {
            Feed().tabItem { Label("Feed", systemImage: "a") }
            Prefs().tabItem { Label("Prefs", systemImage: "a") }
        }
    }
}

struct Login: View {
    @EnvironmentObject var s: Session
    var body: some View { Button("Enter") { s.isIn = true } }
}

struct Prefs: View {
    @EnvironmentObject var s: Session
    @State private var ask = false
    var body: some View {
        Form { Button("Log out", role: .destructive) { ask = true } }.alert(isPresented: $ask) {
            Alert(
                title: Text("Sure?"), primaryButton: .destructive(Text("Yes")) { s.isIn = false },
                secondaryButton: .cancel())
        }
    }
}

struct Feed: View { var body: some View { Text("Feed page") } }
