import Stinsen
import SwiftUI

@main
struct ShopApp: App {
    var body: some Scene {
        WindowGroup {
            ZStack { RootFlow().view() }.onOpenURL { url in Doorman.shared.take(url) }
        }
    }
}

enum Target { case product(String) }

final class Doorman {
    static let shared = Doorman()
    func take(_ url: URL) {
        guard url.host?.lowercased() == "shop" else { return }
        if url.pathComponents[2].lowercased() == "products" {
            NotificationCenter.default.post(name: Notification.Name("opened"), object: Target.product("a"))
        }
    }
}

final class RootFlow: NavigationCoordinatable {
    var stack: NavigationStack<RootFlow>
    @Root var tabs = makeTabs

    init() {
        stack = NavigationStack(initial: \RootFlow.tabs)
        NotificationCenter.default.addObserver(
            self, selector: #selector(opened), name: Notification.Name("opened"), object: nil)
    }

    @objc func opened(_ note: Notification) {
        guard let target = note.object as? Target else { return }
        if let flow = hasRoot(\.tabs) {
            switch target {
            case .product(let id): flow.focusFirst(\.shelf).child.popToRoot().route(to: \.product, id)
            }
        }
    }

    func makeTabs() -> TabsFlow { TabsFlow() }
}

final class TabsFlow: TabCoordinatable {
    var child = TabChild(startingItems: [\TabsFlow.shelf])
    @Route(tabItem: makeShelfTab) var shelf = makeShelf

    func makeShelf() -> NavigationViewCoordinator<ShelfFlow> { NavigationViewCoordinator(ShelfFlow()) }
    @ViewBuilder func makeShelfTab(isActive: Bool) -> some View { Text("Shelf") }
}

final class ShelfFlow: NavigationCoordinatable {
    let stack = NavigationStack(initial: \ShelfFlow.start)
    @Root var start = makeStart
    @Route(.push) var product = makeProduct

    @ViewBuilder func makeStart() -> some View { ShelfView() }
    @ViewBuilder func makeProduct(id: String) -> some View { ProductView(id: id) }
}

struct ShelfView: View {
    var body: some View { Text("Shelf") }
}

struct ProductView: View {
    let id: String
    var body: some View { Text(id) }
}
