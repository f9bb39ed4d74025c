import FlowGraph
import Testing

/// Links that only a run with a real URL gets right.
struct PlayedLinkTests {
    private static let plist = """
        <?xml version="1.0"?><plist version="1.0"><dict><key>CFBundleURLTypes</key><array><dict>
        <key>CFBundleURLSchemes</key><array><string>shop</string></array></dict></array></dict></plist>
        """

    private func links(handling body: String, _ declarations: String = "") throws -> Set<String> {
        try graph(handling: body, declarations).links
    }

    private func graph(handling body: String, _ declarations: String = "") throws -> Graph {
        try scan(
            """
            \(delegate(launching: "window?.rootViewController = HomeViewController()", """
                func application(_ app: UIApplication, open url: URL, options: [String: Any]) -> Bool {
                    \(body)
                    return true
                }
                func show(_ screen: UIViewController) { window?.rootViewController?.present(screen, animated: true) }
                """))
            \(controllers("Home", "Orders", "Order", "Review", "Missing"))
            \(declarations)
            """, beside: ["Info.plist": Self.plist])
    }

    @Test func aPathKeepsItsOrderAndItsParameters() throws {
        let found = try links(
            handling: """
                let parts = url.path.split(separator: "/")
                guard url.host == "orders" else { return false }
                if parts.count == 3, parts[2] == "review", parts[0] == "past" { show(ReviewViewController()) }
                else if parts.count == 1 { show(OrderViewController()) }
                else if parts.isEmpty { show(OrdersViewController()) }
                """)
        #expect(found == ["shop://orders Orders", "shop://orders/:id Order", "shop://orders/past/:id/review Review"])
    }

    @Test(arguments: [(3, false), (400, true)])
    func urlsThatAreLeftUntriedAreReported(hosts: Int, isCut: Bool) throws {
        let cases = (0..<hosts).map { "case \"host\($0)\": show(OrdersViewController())" }.joined(separator: "\n")
        let gaps = try graph(handling: "switch url.host {\n\(cases)\ndefault: break\n}").unresolved
        #expect(gaps.contains { $0.message.contains("more URLs to try") } == isCut)
    }

    @Test(arguments: [("Order 739112", nil), ("Call 555-7391", "Call 555-7391")] as [(String, String?)])
    func aSampleIsNoTextOfTheApp(text: String, control: String?) throws {
        let graph = try scan(
            """
            \(app())
            struct HomeView: View { var body: some View { NavigationLink("\(text)") { OrderView() } } }
            \(views("Order"))
            """)
        #expect(graph.transitions.filter { $0.kind == .push }.map(\.control) == [control])
    }

    @Test func aQueryItemPicksAnotherScreen() throws {
        let found = try links(
            handling: """
                guard url.host == "orders" else { return false }
                var values: [String: String] = [:]
                for item in URLComponents(url: url, resolvingAgainstBaseURL: false)?.queryItems ?? [] { values[item.name] = item.value }
                if values["step"] == "review" { show(ReviewViewController()) }
                else if values["number"] != nil { show(OrderViewController()) }
                else { show(OrdersViewController()) }
                """)
        #expect(
            found == ["shop://orders Orders", "shop://orders?number=:number Order", "shop://orders?step=review Review"])
    }

    @Test func aTableOfPatterns() throws {
        let found = try links(
            handling: """
                let parts = [url.host ?? ""] + url.path.split(separator: "/").map(String.init)
                if let row = Row.all.first(where: { $0.accepts(parts) }) { show(row.make()) }
                """,
            """
            struct Row {
                let pattern: String
                let make: () -> UIViewController
                static let all = [
                    Row(pattern: "orders/:number", make: { OrderViewController() }),
                    Row(pattern: "orders/:number/review", make: { ReviewViewController() }),
                ]
                func accepts(_ parts: [String]) -> Bool {
                    let own = pattern.components(separatedBy: "/")
                    return own.count == parts.count && zip(own, parts).allSatisfy { $0.hasPrefix(":") || $0 == $1 }
                }
            }
            """)
        #expect(found == ["shop://orders/:id Order", "shop://orders/:id/review Review"])
    }

    @Test(arguments: [
        (#"url.absoluteString.hasPrefix("shop:number:")"#, "shop:number:id Order"),
        (#"url.host?.caseInsensitiveCompare("Order") == .orderedSame"#, "shop://order Order"),
        (#"NSURLComponents(string: url.absoluteString)?.host == "order""#, "shop://order Order"),
        (
            #"url.host == "my", url.path.trimmingCharacters(in: CharacterSet(charactersIn: "/")) == "order""#,
            "shop://my/order Order"
        ),
        (
            #"url.host == "my", url.path.range(of: "^/orders/[0-9]+/items$", options: .regularExpression) != nil"#,
            "shop://my/orders/:id/items Order"
        ),
    ])
    func aFailedTestGivesTheNextURL(test: String, link: String) throws {
        #expect(try links(handling: "if \(test) { show(OrderViewController()) }") == [link])
    }

    @Test func aRegexThatBacktracksWithoutEndIsGivenUp() throws {
        let found = try links(
            handling: """
                guard url.host == "orders" else { return false }
                let long = url.absoluteString + "1111111111111111111111111111111111111111"
                if long.range(of: "orders/(.*)*(.*)*(.*)*!", options: .regularExpression) == nil { print(long) }
                show(OrdersViewController())
                """)
        #expect(found == ["shop://orders Orders"])
    }

    @Test func whatEveryURLOpensIsNoLinksOwn() throws {
        let found = try links(
            handling: """
                if url.host == "orders", url.pathComponents.count == 2 { show(OrderViewController()) }
                else { show(MissingViewController()) }
                """)
        #expect(found.filter { $0.hasPrefix("shop") } == ["shop://orders/:id Order"])
    }

    @Test func aFailableInitializerRefusesAShortPath() throws {
        let found = try links(
            handling: """
                guard url.host == "orders", let target = Target(url) as? Target else { return false }
                show(target.rest.isEmpty ? OrderViewController() : ReviewViewController())
                """,
            """
            struct Target {
                let rest: [String]
                init?(_ url: URL) {
                    guard url.pathComponents.count > 1 else { return nil }
                    rest = url.pathComponents.dropFirst(2).filter { $0 == "review" }
                }
            }
            """)
        #expect(found == ["shop://orders/:id Order", "shop://orders/:id/review Review"])
    }

    @Test func aLinkThatAServiceKeepsIsTakenUpByItsReader() throws {
        let graph = try scan(
            """
            \(delegate(launching: "window?.rootViewController = HomeViewController()", """
                func application(_ app: UIApplication, open url: URL, options: [String: Any]) -> Bool {
                    Inbox.shared.keep(url)
                    return true
                }
                """))
            final class Inbox {
                static let shared = Inbox()
                private var waiting: URL?
                func keep(_ url: URL) { waiting = url }
                func host() -> String? { waiting?.host }
            }
            final class HomeViewController: UIViewController {
                @objc func didUnlock() {
                    present(NewsViewController(), animated: true)
                    if Inbox.shared.host() == "orders" { present(OrdersViewController(), animated: true) }
                }
            }
            \(controllers("Orders", "News"))
            """, beside: ["Info.plist": Self.plist])
        #expect(graph.links == ["shop://orders Orders"])
    }

    @Test func aSceneIsHandedASetOfOneLink() throws {
        let graph = try scan(
            """
            final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
                var window: UIWindow?
                func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions) {
                    window?.rootViewController = HomeViewController()
                }
                func scene(_ scene: UIScene, openURLContexts contexts: Set<UIOpenURLContext>) {
                    guard let url = contexts.first?.url, url.host == "orders" else { return }
                    let screen = url.path.isEmpty ? OrdersViewController() : OrderViewController()
                    window?.rootViewController?.present(screen, animated: true)
                }
            }
            \(controllers("Home", "Orders", "Order"))
            """, beside: ["Info.plist": Self.plist])
        #expect(graph.links == ["shop://orders Orders", "shop://orders/:id Order"])
    }

    @Test func aTabBarIsFoundAtTheRootOfItsStack() throws {
        let graph = try scan(
            """
            \(delegate(launching: """
                let tabs = UITabBarController()
                tabs.viewControllers = [HomeViewController(), OrdersViewController()]
                stack.setViewControllers([tabs], animated: false)
                window?.rootViewController = stack
                """, """
                let stack = UINavigationController()
                func application(_ app: UIApplication, open url: URL, options: [String: Any]) -> Bool {
                    guard url.host == "orders", let tabs = stack.viewControllers.first as? UITabBarController else { return false }
                    tabs.selectedViewController = tabs.viewControllers?[1]
                    return true
                }
                """))
            \(controllers("Home", "Orders"))
            """, beside: ["Info.plist": Self.plist])
        #expect(graph.links == ["shop://orders Orders"])
    }

    @Test func anOverloadIsPickedByTheTypeOfTheLinksValue() throws {
        let found = try links(
            handling: """
                if url.host == "orders" { go(.list) } else if url.host == "order" { go(Order.find()) }
                """,
            """
            enum Place { case list }
            final class Order {
                var list: [String] = []
                static func find() -> Order {
                    if let known = Store().fetch().first { return known }
                    return Order()
                }
            }
            extension AppDelegate {
                func go(_ place: Place) { show(OrdersViewController()) }
                func go(_ order: Order) { show(OrderViewController()) }
            }
            """)
        #expect(found == ["shop://orders Orders", "shop://order Order"])
    }
}
