import FlowAnalysis
import FlowDescription
import FlowGraph
import Testing

@Suite struct DeepLinkConflictTests {
    private func flow(_ first: String, _ second: String, to target: String = "Two") throws -> Graph {
        try declared {
            Coordinator("App") {
                Screen("One") { Push("Two") }
                Screen("Two")
            }
            DeepLink(first, to: "One", in: "App")
            DeepLink(second, to: target, in: "App")
        }
    }

    @Test(arguments: [
        ["a://item", "a://item"], ["a://item/:id", "a://item/{slug}"], ["a://item/*", "A://Item/<id>/"],
        ["a://item/:id", "a://item/new"], ["a://x/:id/edit", "a://x/new/:tab"], ["a://x?b=:b&c=1", "a://x?c=1&b=:n"],
        ["item/:id", "/item/:n"], ["shortcut:com.app.search", "shortcut:com.app.search"],
    ])
    func oneURLMatchesBoth(patterns: [String]) throws {
        let findings = try flow(patterns[0], patterns[1]).findings()
        #expect(findings.rules == ["deep-link-conflict"])
        #expect(findings.proof == ["\"\(patterns[0])\" leads to App/One", "\"\(patterns[1])\" leads to App/Two"])
    }

    @Test(arguments: [
        ["a://item/new", "a://item/:id"], ["a://item/:id", "a://item/:id/edit"], ["a://item/:id", "b://item/:id"],
        ["a://x/Item", "a://x/item"], ["a://x?tab=1", "a://x?tab=2"], ["a://x/:a/:b", "a://x?tab=2"],
        [":name", "shortcut:search"], [":a/:b/:c", "a://item/new"], ["shortcut:search", "activity:search"],
        ["notification:message", "notification:reply"],
    ])
    func noURLIsInDoubt(patterns: [String]) throws { #expect(try flow(patterns[0], patterns[1]).findings().isEmpty) }

    @Test func bothLeadToTheSamePlace() throws {
        #expect(try flow("a://x/:id", "a://x/:n", to: "One").findings().isEmpty)
    }

    @Test(arguments: ["a://item/:id", "notification:message"])
    func oneScannedHandlerMayShowSeveralScreens(pattern: String) throws {
        #expect(try flow(pattern, pattern).findings(isScanned: true).isEmpty)
    }

    @Test func aScanKnowsNoOrder() throws {
        #expect(try flow("a://item/:id", "a://item/new").findings(isScanned: true).isEmpty)
        #expect(try flow("a://item/:id", "a://item/:n").findings(isScanned: true).count == 1)
    }
}
