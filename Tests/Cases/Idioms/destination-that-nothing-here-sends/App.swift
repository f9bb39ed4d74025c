import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { RootView() } }
}

struct Seed: Hashable {
    let name: String
}

struct RootView: View {
    @State private var gardenPath = NavigationPath()
    @State private var shedPath = NavigationPath()

    var body: some View {
        TabView {
            NavigationStack(path: $gardenPath) { GardenView() }
            NavigationStack(path: $shedPath) { ShedView() }
        }
    }
}

struct GardenView: View {
    var body: some View {
        NavigationLink("Pea", value: Seed(name: "Pea"))
            .navigationDestination(for: Seed.self) { _ in SeedView() }
    }
}

struct ShedView: View {
    var body: some View {
        Text("Shed")
            .navigationDestination(for: Seed.self) { _ in SeedView() }
    }
}

struct SeedView: View {
    var body: some View { Text("Seed") }
}
