import TestSupport
import Testing

struct PathCommandTests {
    private let shop = "\(packageRoot)/Samples/Flows/Shop.swift"

    @Test func printsEachWayWithTheCoordinatorsAlive() throws {
        #expect(
            try flowmap("path", shop, "--to", "Reviews").output == """
                From launch
                  1. Launch the app → Launch
                  2. On Launch, trigger "ready" → Main Tabs (show as root)
                  3. On Main Tabs, tap the Shop tab → Home
                  4. On Home, trigger "browse" → Category (push)
                  5. On Category, trigger "select" → Product (push)
                  6. On Product, trigger "reviews" → Reviews (push)
                  Coordinators alive: App, Shop, Cart, Account

                From shop://product/:id
                  1. Open shop://product/:id → Product
                  2. On Product, trigger "reviews" → Reviews (push)
                  Coordinators alive: App, Shop, Cart, Account

                """)
    }

    @Test func beginsAtAnyScreen() throws {
        let result = try flowmap("path", shop, "--from", "Order Detail", "--to", "Cart/Cart")
        #expect(
            result.output.hasPrefix(
                "From Order Detail\n  1. Go back → Main Tabs\n  2. On Main Tabs, tap the Cart tab → Cart\n"))
        #expect(
            try flowmap("path", shop, "--from", "Home", "--to", "Sign Up").errors.contains(
                "no known way leads from \"Shop/Home\""))
    }

    @Test func saysWhyThereIsNoWay() throws {
        let folder = try TemporaryFolder([
            "Flow.swift": """
            import FlowDescription
            let flow = Flow("App") {
                Coordinator("App") { Screen("Web") }
                Coordinator("Old") { Screen("Web") }
            }
            """
        ])
        func failure(_ name: String) throws -> String {
            let result = try flowmap("path", "Flow.swift", "--to", name, in: folder)
            #expect((result.status, result.output) == (1, ""))
            return result.errors
        }
        #expect(try failure("Web") == "error: \"Web\" is ambiguous; use one of \"App/Web\", \"Old/Web\"\n")
        #expect(try failure("Wbe") == "error: no screen is named \"Wbe\"; did you mean \"Web\"?\n")
        #expect(try failure("Old/Web") == "error: no known way leads to \"Old/Web\", from launch or from a deep link\n")
    }

    @Test func needsADestination() throws { #expect(try flowmap("path", shop).status == 64) }
}
