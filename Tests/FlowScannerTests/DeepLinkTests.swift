import FlowGraph
import Testing

struct DeepLinkTests {
    private static let files = [
        "Info.plist": plist(
            "CFBundleURLTypes", "<dict><key>CFBundleURLSchemes</key><array><string>shop</string></array></dict>"),
        "App.entitlements": plist("com.apple.developer.associated-domains", "<string>applinks:shop.example</string>"),
    ]

    private static func plist(_ key: String, _ elements: String) -> String {
        #"<?xml version="1.0"?><plist version="1.0"><dict><key>\#(key)</key><array>\#(elements)</array></dict></plist>"#
    }

    private func scanDelegate(_ members: String, _ declarations: String = "") throws -> Graph {
        try scan(
            """
            \(delegate(launching: "window?.rootViewController = HomeViewController()", members))
            final class ProductViewController: UIViewController { init(id: String) {} }
            \(controllers("Home", "Cart"))
            \(declarations)
            """, beside: Self.files)
    }

    @Test func theSchemeComesFromThePlistAndTheParameterFromTheScreen() throws {
        let graph = try scanDelegate(
            """
            func application(_ app: UIApplication, open url: URL, options: [String: Any]) -> Bool {
                switch url.host {
                case "product": window?.rootViewController?.present(ProductViewController(id: url.lastPathComponent), animated: true)
                case "cart", "bag": window?.rootViewController?.present(CartViewController(), animated: true)
                default: return false
                }
                return true
            }
            """)
        #expect(graph.links == ["shop://product/:id Product", "shop://cart Cart", "shop://bag Cart"])
    }

    @Test func aUniversalLinkThatAPredicateTests() throws {
        let graph = try scanDelegate(
            """
            func application(_ app: UIApplication, continue activity: NSUserActivity, restorationHandler: () -> Void) -> Bool {
                guard let url = activity.webpageURL, url.isCart else { return false }
                window?.rootViewController?.present(CartViewController(), animated: true)
                return true
            }
            """, #"extension URL { var isCart: Bool { path == "/cart" || path == "/bag" } }"#)
        #expect(graph.links == ["https://shop.example/cart Cart", "https://shop.example/bag Cart"])
    }

    @Test func aShortcutIsANamedEventAndNoLink() throws {
        let graph = try scanDelegate(
            """
            func application(_ app: UIApplication, performActionFor item: UIApplicationShortcutItem, completionHandler: () -> Void) {
                if item.type == "com.shop.cart" { window?.rootViewController?.present(CartViewController(), animated: true) }
            }
            """)
        #expect(graph.deepLinks.isEmpty)
        #expect(graph.moves.contains("Screens: event present Cart on shortcut com.shop.cart"))
    }

    @Test func aLinkThatANotificationCarriesToAScreen() throws {
        let graph = try scan(
            """
            \(delegate(launching: "window?.rootViewController = HomeViewController()", """
                func application(_ app: UIApplication, open url: URL, options: [String: Any]) -> Bool {
                    if url.host == "cart" { NotificationCenter.default.post(name: .openCart, object: nil) }
                    return true
                }
                """))
            final class HomeViewController: UIViewController {
                override func viewDidLoad() { NotificationCenter.default.addObserver(self, selector: #selector(openCart), name: .openCart, object: nil) }
                @objc func openCart() { present(CartViewController(), animated: true) }
            }
            \(controllers("Cart"))
            """, beside: Self.files)
        #expect(graph.links == ["shop://cart Cart"])
    }

    @Test func aRouteThatCoordinatorsPassDown() throws {
        let graph = try scanDelegate(
            """
            let coordinator = AppCoordinator()
            func application(_ app: UIApplication, open url: URL, options: [String: Any]) -> Bool {
                if let route = Route(rawValue: url.host ?? "") { coordinator.handle(route) }
                return true
            }
            """,
            """
            enum Route: String { case cart, sale = "offers" }
            final class AppCoordinator {
                let child = ShopCoordinator()
                func start() { child.start() }
                func handle(_ route: Route) { child.handle(route) }
            }
            final class ShopCoordinator {
                let nav = UINavigationController()
                func start() { nav.viewControllers = [ShopViewController()] }
                func handle(_ route: Route) {
                    switch route {
                    case .cart: nav.pushViewController(CartViewController(), animated: true)
                    case .sale: nav.pushViewController(SaleViewController(), animated: true)
                    }
                }
            }
            \(controllers("Shop", "Sale"))
            """)
        #expect(graph.links == ["shop://cart Cart", "shop://offers Sale"])
    }

    @Test func aLinkThatFillsAPathLeadsToItsLastScreen() throws {
        let graph = try scan(
            """
            \(app())
            enum Route { case orders, order(id: String) }
            struct HomeView: View {
                @State var path: [Route] = []
                var body: some View {
                    NavigationStack(path: $path) {
                        Text("Home").navigationDestination(for: Route.self) { route in
                            switch route { case .orders: OrdersView(); case .order: OrderView() }
                        }
                    }
                    .onOpenURL { url in
                        guard url.host == "order" else { return }
                        path = [.orders, .order(id: url.lastPathComponent)]
                    }
                }
            }
            \(views("Orders", "Order"))
            """, beside: Self.files)
        #expect(graph.links == ["shop://order/:id Order"])
    }

    @Test(arguments: [
        (#"url.host == "orders""#, ["shop://orders Orders"]),
        (#"url.scheme == "https", url.path == "/orders""#, ["https://shop.example/orders Orders"]),
        (#"url.scheme == "https", url.host == "orders""#, []),
        (#"((url.host ?? "") + url.path).hasPrefix("orders/open/")"#, ["shop://orders/open/:id Orders"]),
    ])
    func aPatternIsAURLThatCouldBeOpened(test: String, links: [String]) throws {
        let graph = try scan(
            """
            \(app())
            struct HomeView: View {
                @State var isShown = false
                var body: some View {
                    Text("Home").sheet(isPresented: $isShown) { OrdersView() }
                        .onOpenURL { url in if \(test) { isShown = true } }
                }
            }
            \(views("Orders"))
            """, beside: Self.files)
        #expect(graph.links == Set(links))
    }
}
