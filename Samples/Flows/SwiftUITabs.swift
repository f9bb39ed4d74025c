import FlowDescription

/// MVVM-C in SwiftUI: each coordinator owns a navigation path, and views call it through protocols.
public let swiftUITabs = Flow("SwiftUI tabs") {
    Coordinator("App", type: "AppCoordinator", scope: .app) {
        Screen("Tabs", type: "RootView", role: .container) {
            Start("Library", as: .tab)
            Start("Profile", as: .tab)
        }
    }
    Coordinator("Library", type: "LibraryCoordinator", scope: .flow) {
        Screen("Shelf", type: "ShelfView", reporting: .protocol, viewModel: "ShelfViewModel") {
            Push("Book", on: "open", passing: "book")
            Push("Search", on: "search")
        }
        Screen("Book", type: "BookView", reporting: .protocol, viewModel: "BookViewModel") {
            Push("Reader", on: "read")
        }
        Screen("Search", type: "SearchView", reporting: .protocol) { Pop(on: "cancel") }
        Screen("Reader", type: "ReaderView", reporting: .protocol) { PopToRoot(on: "close") }
    }
    Coordinator("Profile", type: "ProfileCoordinator", scope: .screen) {
        Screen("Profile", type: "ProfileView") { Present("Avatar", as: .sheet, on: "edit", via: .view) }
        Screen("Avatar", type: "AvatarView") { Dismiss(on: "save", via: .view) }
    }
}
