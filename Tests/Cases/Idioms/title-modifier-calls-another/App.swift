import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { NavigationStack { HomeView() } } }
}

extension View {
    func heading(_ title: String) -> some View {
        toolbar { ToolbarItem(placement: .principal) { Text(title) } }
    }

    func page(title: String) -> some View { heading(title).background(.gray) }
}

struct HomeView: View {
    var body: some View { List { Text("Row") }.page(title: "Home") }
}
