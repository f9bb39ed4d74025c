import SwiftUI

@main
struct Sample: App {
    var body: some Scene { WindowGroup { Home() } }
}

struct Alpha: View { var body: some View { Text("A").navigationTitle("A") } }
struct Beta: View { var body: some View { Text("B").navigationTitle("B") } }

extension Label where Title == Text, Icon == Image {
    init(key: LocalizedStringResource, symbol: String) { self.init(String(localized: key), systemImage: symbol) }
}
struct Home: View {
    var body: some View {
        NavigationStack {
            List {
                NavigationLink {
                    Alpha()
                } label: {
                    Label(key: "One", symbol: "star")
                }
                NavigationLink {
                    Beta()
                } label: {
                    Label(key: .rowTwo, symbol: "moon")
                }
            }
            .navigationTitle("Home")
        }
    }
}
