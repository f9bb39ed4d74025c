import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { GardenView() } }
}

struct MarkedText: View {
    let content: String

    init(_ content: String) { self.content = content }

    var body: some View {
        content.split(separator: " ").reduce(Text("")) { $0 + Text($1.description + " ").bold() }
    }
}

struct GardenView: View {
    var body: some View {
        VStack {
            Text("Spring beds")
            MarkedText("Water daily")
        }
    }
}
