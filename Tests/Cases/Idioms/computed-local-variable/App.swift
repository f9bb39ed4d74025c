import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { NavigationStack { OrchardView() } } }
}

struct OrchardView: View {
    @State private var isLoading = Bool.random()

    var body: some View {
        @ViewBuilder var rows: some View {
            if isLoading {
                ProgressView()
            } else {
                List { NavigationLink("Pears") { PearView() } }
            }
        }
        return rows.navigationTitle("Orchard")
    }
}

struct PearView: View {
    var body: some View { Text("Pear") }
}
