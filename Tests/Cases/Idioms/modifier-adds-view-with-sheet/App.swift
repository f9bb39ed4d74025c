import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { NavigationStack { GardenView() } } }
}

extension View {
    func withHelp() -> some View { modifier(HelpBar()) }
}

struct HelpBar: ViewModifier {
    func body(content: Content) -> some View {
        VStack {
            content
            HelpButton()
        }
    }
}

struct HelpButton: View {
    @State private var showsHelp = false

    var body: some View {
        Button("Help") { showsHelp = true }.sheet(isPresented: $showsHelp) { HelpView() }
    }
}

struct GardenView: View {
    var body: some View { Text("Beds").withHelp().navigationTitle("Garden") }
}

struct HelpView: View {
    var body: some View { Text("Help") }
}
