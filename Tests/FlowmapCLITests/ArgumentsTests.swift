import TestSupport
import Testing

struct ArgumentsTests {
    @Test func versionIsOneLine() throws {
        let result = try flowmap("--version")
        #expect(result.status == 0)
        #expect(result.output.wholeMatch(of: /\d+\.\d+\.\d+\n/) != nil)
    }
}
