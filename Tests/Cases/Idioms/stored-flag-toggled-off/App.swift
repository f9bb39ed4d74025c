import SwiftUI

@main struct GardenApp: App { var body: some Scene { WindowGroup { HomeView() } } }

struct HomeView: View {
    @AppStorage("isNew") private var isNew = true

    var body: some View { Text("Home").sheet(isPresented: $isNew) { WelcomeView() } }
}

struct WelcomeView: View {
    @AppStorage("isNew") private var isNew = true

    var body: some View { Button("Continue") { isNew.toggle() } }
}
