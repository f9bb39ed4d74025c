import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

extension View {
    func topBar(title: String, back: @escaping () -> Void) -> some View {
        VStack {
            ZStack(alignment: .leading) {
                Text(title).frame(maxWidth: .infinity)
                Button(action: back) { Image(systemName: "chevron.left") }
            }
            self
        }
        .navigationBarBackButtonHidden()
    }
}

struct HomeView: View {
    var body: some View {
        NavigationStack { NavigationLink("Open") { DetailView() }.navigationTitle("Home") }
    }
}

struct DetailView: View {
    @Environment(\.dismiss) private var dismiss

    var body: some View {
        List { Text("Row") }.topBar(title: "Detail") { dismiss() }
    }
}
