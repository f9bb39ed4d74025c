import SwiftUI

@main
struct TrailsApp: App {
    @State private var navigation = Navigation()

    var body: some Scene {
        WindowGroup {
            MainView()
                .environment(navigation)
                .onOpenURL { navigation.open($0) }
        }
    }
}

struct MainView: View {
    @Environment(Navigation.self) private var navigation

    var body: some View {
        @Bindable var navigation = navigation
        TabView(selection: $navigation.area) {
            Tab("Explore", systemImage: "map", value: Area.explore) {
                NavigationStack(path: $navigation.path) {
                    ExploreView()
                        .navigationDestination(for: Route.self) { route in
                            switch route {
                            case .trail(let id): TrailView(id: id)
                            case .weather(let id): WeatherView(trailID: id)
                            }
                        }
                }
            }
            Tab("Journal", systemImage: "book", value: Area.journal) {
                NavigationStack { JournalView() }
            }
        }
    }
}
