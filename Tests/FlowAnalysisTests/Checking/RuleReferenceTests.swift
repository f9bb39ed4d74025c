import FlowAnalysis
import FlowSupport
import Foundation
import TestSupport
import Testing

@Suite struct RuleReferenceTests {
    @Test func thePageIsUpToDate() throws {
        let path = "\(packageRoot)/docs/rules.md"
        if ProcessInfo.processInfo.environment["FLOWMAP_RECORD"] == "1" {
            try FileSystem.write(Array(RuleReference.markdown.utf8), to: path)
        }
        let page = String(decoding: try FileSystem.read(path), as: UTF8.self)
        #expect(page == RuleReference.markdown, "docs/rules.md is stale: run the tests with FLOWMAP_RECORD=1")
    }
}
