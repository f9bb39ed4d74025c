import FlowGraph
import Testing

/// What goes along with a move, what decides it, and switches of tab.
struct MoveMeaningTests {
    private func scanHome(_ action: String, _ declarations: String) throws -> Graph {
        try scan(
            """
            \(delegate(launching: "window?.rootViewController = \(stack(of: "Home"))"))
            struct Product { let name: String }
            protocol Shop { func load() }
            final class Basket { func clear() {} }
            struct Client { let load: () -> Void }
            final class HomeViewController: UIViewController {
                var product: Product!, shop: Shop!, basket: Basket!, client: Client!
                var user: String?
                var isPaid = false
                @objc func tap() { \(action) }
            }
            \(declarations)
            """)
    }

    @Test func dataIsPassedAndServicesAreNot() throws {
        let graph = try scanHome(
            """
            let next = NextViewController(model: NextModel(product: product, shop: shop), basket: basket, client: client) {}
            next.buyer = user
            next.delegate = self
            present(next, animated: true)
            """,
            """
            final class NextModel { init(product: Product, shop: Shop) {} }
            final class NextViewController: UIViewController {
                var buyer: String?
                weak var delegate: HomeViewController?
                init(model: NextModel, basket: Basket, client: Client, onDone: () -> Void) {}
            }
            """)
        #expect(graph.ways(\.passing) == ["Home present Next: product, buyer"])
    }

    @Test(arguments: [
        (
            "if isPaid { show(AViewController(), sender: nil) } else { show(BViewController(), sender: nil) }",
            "isPaid", "!isPaid"
        ),
        (
            "show(user == nil /* why */ ? AViewController() : BViewController(), sender: nil)", "user == nil",
            "user != nil"
        ),
        (
            "guard let user else { return show(BViewController(), sender: nil) }; show(AViewController(), sender: nil)",
            "let user", "user == nil"
        ),
    ])
    func theTestThatDecides(action: String, first: String, second: String) throws {
        #expect(
            try scanHome(action, controllers("A", "B")).ways(\.condition) == [
                "Home push A: \(first)", "Home push B: \(second)",
            ])
    }

    @Test func aGuardWithNoOtherDestinationIsNoCondition() throws {
        let graph = try scanHome("guard isPaid else { return }; show(AViewController(), sender: nil)", controllers("A"))
        #expect(graph.ways(\.condition) == ["Home push A"])
    }

    @Test(arguments: ["1", "Section.cart.rawValue"])
    func aTabIsSelectedByItsIndex(index: String) throws {
        let graph = try scan(
            """
            \(delegate(launching: "let tabs = UITabBarController(); tabs.viewControllers = [HomeViewController(), CartViewController()]; window?.rootViewController = tabs"))
            enum Section: Int { case home, cart }
            final class HomeViewController: UIViewController { @objc func tap() { tabBarController?.selectedIndex = \(index) } }
            \(controllers("Cart"))
            """)
        #expect(graph.ways().filter { $0.contains("select") } == ["Home select Cart"])
    }

    @Test(arguments: [("Section", "Section.home", "Section.cart"), ("Int", "0", "1")])
    func aTabIsSelectedByItsTag(type: String, home: String, cart: String) throws {
        let graph = try scan(
            """
            \(app(launching: "MainView()"))
            enum Section { case home, cart }
            struct MainView: View {
                @State var tab: \(type) = \(home)
                var body: some View {
                    TabView(selection: $tab) {
                        HomeView(tab: $tab).tabItem { Text("Start") }.tag(\(home))
                        CartView().tabItem { Label("Bag", systemImage: "bag") }.tag(\(cart))
                    }
                }
            }
            struct HomeView: View {
                @Binding var tab: \(type)
                var body: some View { Button("View bag") { tab = \(cart) } }
            }
            struct CartView: View {
                var body: some View { NavigationStack { NavigationLink("Pay") { PayView() } } }
            }
            \(views("Pay"))
            """)
        #expect(
            graph.ways(\.control) == [
                "Main tab Home: Start", "Main tab Cart: Bag", "Home select Cart: View bag", "Cart push Pay: Pay",
            ])
    }
}
