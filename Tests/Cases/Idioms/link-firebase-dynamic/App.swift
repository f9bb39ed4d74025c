import FirebaseDynamicLinks
import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

struct HomeView: View {
    @State private var showsDetail = false

    var body: some View {
        Text("Home")
            .sheet(isPresented: $showsDetail) { DetailView() }
            .onOpenURL { url in
                DynamicLinks.dynamicLinks().handleUniversalLink(url) { link, _ in
                    if link?.url?.path == "/detail" { showsDetail = true }
                }
            }
    }
}

struct DetailView: View {
    var body: some View { Text("Detail") }
}
