import SwiftUI

@main
struct NurseryApp: App {
    var body: some Scene { WindowGroup { NavigationStack { HomeView() } } }
}

struct HomeView: View {
    var body: some View {
        NavigationLink(destination: SeedsView()) { Text("seed packets".localizedCapitalized) }
    }
}

struct SeedsView: View {
    var body: some View { Text("Seeds list") }
}
