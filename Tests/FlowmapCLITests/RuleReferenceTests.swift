import FlowAnalysis
import FlowSupport
import Foundation
import TestSupport
import Testing

@Suite struct RuleReferenceTests {
    @Test(arguments: RuleDescription.all.map(\.id), ["Reported", "Silent"])
    func eachExampleIsJudgedAsThePageSays(rule: String, side: String) throws {
        let code = try String(contentsOfFile: "\(RuleReference.examples)/\(rule)/\(side).swift", encoding: .utf8)
        let folder = try TemporaryFolder(["Example/Example.swift": code])
        let source = RuleReference.drift.contains(rule) ? ["--source", "\(RuleReference.examples)/Source"] : []
        let result = try flowmap(["check", "Example"] + source, in: folder)
        #expect(result.status == 0 && result.output.contains("[\(rule)]") == (side == "Reported"), "\(result.output)")
    }

    @Test func thePageIsUpToDate() throws {
        let path = "\(packageRoot)/docs/rules.md"
        if ProcessInfo.processInfo.environment["FLOWMAP_RECORD"] == "1" {
            try FileSystem.write(Array(RuleReference.markdown().utf8), to: path)
        }
        let page = String(decoding: try FileSystem.read(path), as: UTF8.self)
        #expect(try page == RuleReference.markdown(), "docs/rules.md is stale: run the tests with FLOWMAP_RECORD=1")
    }
}
