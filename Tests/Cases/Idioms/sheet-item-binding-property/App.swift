import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

enum Page: Identifiable {
    case detail, settings
    var id: Self { self }
}

@Observable final class Router {
    private var stored: Page?
    var page: Binding<Page?> { Binding(get: { self.stored }, set: { self.stored = $0 }) }
}

struct HomeView: View {
    @State private var router = Router()

    var body: some View {
        Text("Home")
            .sheet(item: router.page) { SheetStack(page: $0) }
            .onOpenURL { url in
                if url.host == "detail" { router.page.wrappedValue = .detail }
                if url.host == "settings" { router.page.wrappedValue = .settings }
            }
    }
}

struct SheetStack: View {
    let page: Page

    var body: some View {
        NavigationStack {
            switch page {
            case .detail: DetailView()
            case .settings: SettingsView()
            }
        }
    }
}

struct DetailView: View { var body: some View { Text("Detail") } }
struct SettingsView: View { var body: some View { Text("Settings") } }
