import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

struct HomeView: View {
    var body: some View {
        NavigationStack {
            NavigationLink {
                SeedsView()
            } label: {
                Text("Order ") + Text("seeds").bold()
            }
        }
    }
}

struct SeedsView: View {
    var body: some View { Text("Seeds") }
}
