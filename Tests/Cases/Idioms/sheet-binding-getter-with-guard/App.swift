import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

struct HomeView: View {
    @State private var showsDetail = false
    @State private var showsSettings = false

    var body: some View {
        VStack {
            Button("Open") { showsDetail = true }
            Button("Adjust") { showsSettings = true }
        }
        .sheet(isPresented: detailBinding) { DetailView() }
        .fullScreenCover(isPresented: $showsSettings) { SettingsView() }
    }

    private var detailBinding: Binding<Bool> {
        Binding(get: { showsDetail && !showsSettings }, set: { showsDetail = $0 })
    }
}

struct DetailView: View {
    var body: some View { Text("Detail") }
}

struct SettingsView: View {
    var body: some View { Text("Settings") }
}
