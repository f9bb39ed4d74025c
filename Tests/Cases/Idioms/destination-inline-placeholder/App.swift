import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { NavigationStack { HomeView() } } }
}

struct HomeView: View {
    @AppStorage("ready") private var isReady = false

    var body: some View {
        List { NavigationLink("Open", value: 1) }
            .navigationDestination(for: Int.self) { _ in
                if isReady {
                    DetailView()
                } else {
                    VStack {
                        Spacer()
                        SpinnerView()
                        Spacer()
                    }
                }
            }
    }
}

struct DetailView: View {
    var body: some View { Text("Detail") }
}

struct SpinnerView: View {
    var body: some View { Text("Spinner") }
}
