import FlowAnalysis
import FlowGraph
import FlowSupport
import TestSupport
import Testing

@Suite struct ReporterTests {
    private let findings = [
        Finding(
            rule: "no-exit", severity: .warning, message: "100% [a](1) {0}\n::error::x",
            source: SourcePosition(file: "/repo/My App/a,b.swift", line: 3, column: 5),
            notes: [
                .init(message: "here", source: SourcePosition(file: "/other/c.swift", line: 1)),
                .init(message: "nowhere"),
            ], subject: "s"),
        Finding(rule: "unverified", severity: .note, message: "plain"),
    ]

    private func report(_ reporter: Reporter, _ findings: [Finding]) -> String {
        reporter.report(findings, workspace: "/repo", input: "/repo/Flow.swift")
    }

    @Test func xcode() {
        #expect(
            report(.xcode, findings) == #"""
                /repo/My App/a,b.swift:3:5: warning: 100% [a](1) {0}\n::error::x [no-exit]
                /other/c.swift:1:1: note: here
                note: nowhere
                note: plain [unverified]

                """#)
    }

    @Test func github() {
        #expect(
            report(.github, findings) == #"""
                ::warning file=My App/a%2Cb.swift,line=3,col=5,title=no-exit::100%25 [a](1) {0}\n::error::x%0A/other/c.swift:1: here%0Anowhere
                ::notice title=unverified::plain

                """#)
    }

    @Test func json() throws {
        let list = try #require(JSONValue(parsing: Array(report(.json, findings).utf8))["findings"]?.array)
        #expect(
            list.map { $0.object?.keys.sorted() }
                == Array(repeating: ["column", "file", "line", "message", "notes", "rule", "severity"], count: 2))
        #expect(list[0]["message"]?.string == findings[0].message)
        #expect(list[0]["notes"]?.array?.map { $0["file"] } == [.string("/other/c.swift"), .null])
        #expect(try JSONValue(parsing: Array(report(.json, []).utf8)) == .object(["findings": .array([])]))
    }

    @Test func sarif() throws {
        let run = try #require(JSONValue(parsing: Array(report(.sarif, findings).utf8))["runs"]?.array?.first)
        let result = try #require(run["results"]?.array?.first)
        let rules = try #require(run["tool"]?["driver"]?["rules"]?.array)
        #expect(rules[try #require(result["ruleIndex"]?.int)]["id"] == .string("no-exit"))
        #expect(result["message"]?["text"]?.string == "100% \\[a\\](1) {{0}}\n::error::x")
        #expect(run["originalUriBaseIds"]?["SRCROOT"]?["uri"] == .string("file:///repo/"))
        let places = (result["locations"]?.array ?? []) + (result["relatedLocations"]?.array ?? [])
        #expect(
            places.map { $0["physicalLocation"]?["artifactLocation"]?["uri"]?.string } == [
                "My%20App/a%2Cb.swift", "file:///other/c.swift", "My%20App/a%2Cb.swift",
            ])
    }

    @Test func aFindingWithNoPlaceIsPutAtTheInputInSARIF() throws {
        let run = try #require(JSONValue(parsing: Array(report(.sarif, findings).utf8))["runs"]?.array?.first)
        let place = run["results"]?.array?.last?["locations"]?.array?.first?["physicalLocation"]
        #expect(
            place?["artifactLocation"]?["uri"] == .string("Flow.swift") && place?["region"]?["startLine"] == .int(1))
    }
}
