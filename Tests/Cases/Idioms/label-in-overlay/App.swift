import SwiftUI

@main
struct MainApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

struct DetailView: View {
    var body: some View { Text("Detail") }
}

struct HomeView: View {
    @State private var isShown = false

    var body: some View {
        Button {
            isShown = true
        } label: {
            Capsule().fill(Color.blue).frame(height: 44).overlay { Text("Open") }
        }
        .sheet(isPresented: $isShown) { DetailView() }
    }
}
