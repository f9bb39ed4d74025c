import PanelKit
import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

struct HomeView: View {
    @State private var showsDetail = false

    var body: some View {
        Button("Open") { showsDetail = true }
            .slidingPanel(isPresented: $showsDetail) { DetailView() }
    }
}

struct DetailView: View {
    var body: some View { Text("Detail") }
}
