import SwiftUI

@main
struct Sample: App {
    var body: some Scene { WindowGroup { Home() } }
}

struct Alpha: View { var body: some View { Text("A").navigationTitle("A") } }
struct Beta: View { var body: some View { Text("B").navigationTitle("B") } }

enum Place: Hashable { case alpha, beta }
final class Router: ObservableObject { @Published var path = NavigationPath() }
struct Line: View {
    let title: LocalizedStringKey
    var place: Place?
    var action: (() -> Void)?
    @EnvironmentObject private var router: Router
    init(_ title: LocalizedStringKey, place: Place? = nil, action: (() -> Void)? = nil) {
        self.title = title
        self.place = place
        self.action = action
    }
    var body: some View {
        Button {
            if let place { router.path.append(place) }
            action?()
        } label: {
            Text(title)
        }
    }
}
struct Home: View {
    @EnvironmentObject private var router: Router
    @State private var isOn = false
    var body: some View {
        NavigationStack(path: $router.path) {
            VStack {
                Text("Menu")
                Line("One", place: .alpha)
                Line("Two", place: .beta)
                Line("Three") { isOn = true }
            }
            .navigationTitle("Home").navigationDestination(for: Place.self) { place in
                switch place {
                case .alpha: Alpha()
                case .beta: Beta()
                }
            }
        }
    }
}
