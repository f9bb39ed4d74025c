import SwiftUI

struct Entry: Identifiable {
    let id: UUID
    let trail: String
}

/// Lists the hikes that are done.
struct JournalView: View {
    @Environment(Navigation.self) private var navigation
    @State private var entries: [Entry] = []

    var body: some View {
        List {
            ForEach(entries) { entry in
                NavigationLink(entry.trail) { EntryView(entry: entry) }
            }
            Button("Find a trail") { navigation.area = .explore }
        }
        .navigationTitle("Journal")
    }
}

struct EntryView: View {
    let entry: Entry

    var body: some View {
        Text(entry.trail)
    }
}
