import SwiftUI

@main struct A: App { var body: some Scene { WindowGroup { Splash() } } }

struct Splash: View {
    @State private var active = false
    @State private var size = 0.8
    var body: some View {
        if active {
            Home()
        } else {
            VStack {
                Image("logo")
                Text("Pebble")
            }.scaleEffect(size).onAppear {
                DispatchQueue.main.asyncAfter(deadline: .now() + 2) { withAnimation { self.active = true } }
            }
        }
    }
}

struct Home: View { var body: some View { Text("Home page") } }
