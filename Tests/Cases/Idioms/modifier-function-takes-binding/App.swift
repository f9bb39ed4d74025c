import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { NavigationStack { HomeView() } } }
}

struct HomeView: View {
    var body: some View {
        List {
            ItemRow()
            NavigationLink("Archive") { ArchiveView() }
        }
    }
}

struct ArchiveView: View {
    var body: some View { List { ItemRow() } }
}

struct ItemRow: View {
    @State private var showsNote = false

    var body: some View {
        Text("Item")
            .itemMenu(showsNote: $showsNote)
            .sheet(isPresented: $showsNote) { NoteView() }
    }
}

extension View {
    func itemMenu(showsNote: Binding<Bool>) -> some View { modifier(ItemMenu(showsNote: showsNote)) }
}

struct ItemMenu: ViewModifier {
    @Binding var showsNote: Bool

    func body(content: Content) -> some View {
        content.contextMenu { Button("Note") { showsNote.toggle() } }
    }
}

struct NoteView: View {
    var body: some View { Text("Note") }
}
