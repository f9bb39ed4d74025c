import SwiftUI

@main struct SampleApp: App { var body: some Scene { WindowGroup { Root() } } }

struct Root: View {
    @State private var splash = true
    var body: some View {
        ZStack { if splash { Splash().transition(.opacity) } else { Home() } }.onAppear {
            DispatchQueue.main.asyncAfter(deadline: .now() + 2) { withAnimation { splash = false } }
        }
    }
}

struct Splash: View { var body: some View { Text("Splash page") } }

struct Home: View { var body: some View { Text("Home page") } }
