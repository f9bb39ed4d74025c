import SwiftUI

@main struct SampleApp: App { var body: some Scene { WindowGroup { Home() } } }

struct Home: View {
    @Query var items: [Thing]
    @State private var add = false
    var body: some View {
        NavigationStack {
            Group { if items.isEmpty { Blank { add = true } } else { Things(items: items) } }.navigationTitle("Things")
                .sheet(isPresented: $add) { Add() }
        }
    }
}

@Model class Thing {
    var n = ""
    init() {}
}

struct Blank: View {
    var add: () -> Void
    var body: some View {
        ContentUnavailableView {
            Label("Nothing", systemImage: "x")
        } actions: {
            Button("Add first", action: add)
        }
    }
}

struct Things: View {
    let items: [Thing]
    var body: some View { List(items) { t in NavigationLink(t.n) { Detail() } } }
}

struct Add: View { var body: some View { Text("Add page") } }

struct Detail: View { var body: some View { Text("Detail page") } }
