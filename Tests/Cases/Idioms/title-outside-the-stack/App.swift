import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { GardenView() } }
}

struct GardenView: View {
    var body: some View {
        NavigationStack {
            List { Text("Peas") }.navigationTitle("Beds")
        }
        .navigationTitle("Garden")
    }
}
