import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { NavigationStack { AtlasView() } } }
}

struct AtlasView: View {
    @State private var isReady = Bool.random()
    @State private var showsLegend = false

    var body: some View {
        Group {
            if isReady {
                Globe()
            } else {
                BlankAtlas()
            }
        }
        .toolbar { Button("Legend") { showsLegend = true } }
        .sheet(isPresented: $showsLegend) { LegendView() }
    }
}

struct Globe: UIViewControllerRepresentable {
    func makeUIViewController(context: Context) -> GlobeViewController { GlobeViewController() }

    func updateUIViewController(_ controller: GlobeViewController, context: Context) {}
}

final class GlobeViewController: UIViewController {}

struct BlankAtlas: View {
    var body: some View { Text("No maps yet") }
}

struct LegendView: View {
    var body: some View { Text("Legend") }
}
