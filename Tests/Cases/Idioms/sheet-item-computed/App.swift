import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

enum Kind { case detail, settings }
struct Item: Identifiable { let id = UUID() }

final class Sheets: ObservableObject {
    @Published var active: Kind?

    var detail: Item? {
        get { active == .detail ? Item() : nil }
        set { if newValue == nil { active = nil } }
    }

    var settings: Item? {
        get { active == .settings ? Item() : nil }
        set { if newValue == nil { active = nil } }
    }
}

struct HomeView: View {
    @StateObject private var sheets = Sheets()

    var body: some View {
        Button("Open") { sheets.active = .detail }
            .sheet(item: $sheets.detail) { _ in DetailView(sheets: sheets) }
            .sheet(item: $sheets.settings) { _ in SettingsView() }
    }
}

struct DetailView: View {
    let sheets: Sheets
    var body: some View { Button("Settings") { sheets.active = .settings } }
}

struct SettingsView: View {
    var body: some View { Text("Settings") }
}
