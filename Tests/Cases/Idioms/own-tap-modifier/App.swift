import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

struct DetailView: View {
    var body: some View { Text("More").navigationTitle("Detail") }
}

extension View {
    func pressable(action: @escaping () -> Void) -> some View {
        Button(action: action) { self }
    }
}

struct HomeView: View {
    @State private var showsDetail = false

    var body: some View {
        VStack {
            Text("Welcome")
            Text("Open").pressable { showsDetail = true }
        }
        .sheet(isPresented: $showsDetail) { DetailView() }
    }
}
