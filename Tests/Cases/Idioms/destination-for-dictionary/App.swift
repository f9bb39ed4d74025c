import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { NavigationStack { GardenView() } } }
}

struct Seed: Hashable {
    let name: String
}

struct GardenView: View {
    let seeds: [Seed] = [Seed(name: "Pea")]

    var body: some View {
        List {
            NavigationLink("Tray", value: ["Spring": seeds])
            NavigationLink("Bed") { BedView(seed: Seed(name: "Bean")) }
        }
        .navigationDestination(for: [String: [Seed]].self) { _ in TrayView() }
        .navigationDestination(for: Seed.self) { _ in SeedView() }
    }
}

struct BedView: View {
    let seed: Seed

    var body: some View { NavigationLink("Seed", value: seed) }
}

struct SeedView: View {
    var body: some View { Text("Seed") }
}

struct TrayView: View {
    var body: some View { Text("Tray") }
}
