import SwiftUI

struct Song: Hashable {}
struct Band: Hashable {}

final class Shelf: ObservableObject { @Published var songs = [Song]() }

@main struct MusicApp: App { var body: some Scene { WindowGroup { NavigationStack { HomeView() } } } }

struct HomeView: View {
    @StateObject var shelf = Shelf()
    var body: some View {
        List {
            NavigationLink(value: shelf.songs) { Text("Songs") }
            NavigationLink(value: Band()) { Text("Band") }
        }
        .navigationDestination(for: [Song].self) { _ in SongsView() }
        .navigationDestination(for: Band.self) { _ in BandView() }
    }
}

struct SongsView: View { var body: some View { Text("All songs") } }
struct BandView: View { var body: some View { Text("Members") } }
