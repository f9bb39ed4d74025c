import TestSupport
import Testing

struct PathCommandTests {
    private let shop = "\(packageRoot)/Samples/Flows/Shop.swift"

    @Test func printsEachWayWithTheCoordinatorsAlive() throws {
        #expect(
            try flowmap("path", shop, "--to", "Reviews").output == """
                From launch
                      Screen     By                        Coordinators alive
                  1.  Launch     launch                    App
                  2.  Main Tabs  on "ready": show as root  App
                  3.  Home       start Shop as tab         App, Shop, Cart, Account
                  4.  Category   on "browse": push         App, Shop, Cart, Account
                  5.  Product    on "select": push         App, Shop, Cart, Account
                  6.  Reviews    on "reviews": push        App, Shop, Cart, Account

                From shop://product/:id
                      Screen   By                  Coordinators alive
                  1.  Product  deep link           App, Shop, Cart, Account
                  2.  Reviews  on "reviews": push  App, Shop, Cart, Account

                """)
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
