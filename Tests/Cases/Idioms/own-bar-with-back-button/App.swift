import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

struct HomeView: View {
    var body: some View {
        NavigationStack { NavigationLink("Open") { DetailView() }.navigationTitle("Home") }
    }
}

struct DetailView: View {
    @Environment(\.dismiss) private var dismiss

    var body: some View {
        VStack {
            bar
            List { Text("Row") }
        }
        .navigationBarBackButtonHidden()
    }

    private var bar: some View {
        ZStack(alignment: .leading) {
            Text("Detail").frame(maxWidth: .infinity)
            Button(action: { dismiss() }) { Image(systemName: "chevron.left") }
        }
    }
}
