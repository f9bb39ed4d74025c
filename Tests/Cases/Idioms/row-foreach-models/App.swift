import SwiftUI

@main struct P: App { var body: some Scene { WindowGroup { Home() } } }
struct A: View { var body: some View { Text("a").navigationTitle("A") } }
struct B: View { var body: some View { Text("b").navigationTitle("B") } }
enum Route: Hashable, CaseIterable { case a, b }
struct Item {
    let title: String
    let route: Route
}
struct Home: View {
    @State var path: [Route] = []
    let items = [Item(title: "One", route: .a), Item(title: "Two", route: .b)]
    var body: some View {
        NavigationStack(path: $path) {
            List { ForEach(items, id: \.title) { item in Button(item.title) { path.append(item.route) } } }
                .navigationTitle("Home")
                .navigationDestination(for: Route.self) { r in
                    switch r {
                    case .a: A()
                    case .b: B()
                    }
                }
        }
    }
}
