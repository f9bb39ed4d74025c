import FlowAnalysis
import FlowGraph
import Testing

@Suite struct IgnoreCommentsTests {
    /// Applies the comments of `text` to a `no-exit` finding on the line that holds "Present".
    private func remaining(_ text: String) -> [Finding] {
        let line =
            text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).firstIndex {
                $0.contains("Present")
            } ?? 99
        let finding = Finding(
            rule: "no-exit", severity: .warning, message: "", source: SourcePosition(file: "a", line: line + 1))
        return IgnoreComments { _ in Array(text.utf8) }.apply(to: [finding])
    }

    @Test(arguments: [
        "Present() // flowmap:ignore no-exit", "\t//flowmap:ignore no-exit\nPresent()",
        "\u{FEFF}// flowmap:ignore no-exit\r\nPresent()\r\n", "a\r// flowmap:ignore no-exit\rPresent()",
        "// flowmap:ignore unreachable, no-exit: a kiosk never leaves\n// More.\nPresent()",
        "Present(\"a://\\\"b\") // flowmap:ignore no-exit because it is a kiosk",
    ])
    func covers(text: String) { #expect(remaining(text).isEmpty) }

    @Test(arguments: [
        "Present() // flowmap:ignore unreachable", "Push() // flowmap:ignore no-exit\nPresent()",
        "// flowmap:ignore no-exit\n\nPresent()", "Present()\n// flowmap:ignore no-exit",
        "Present(\"// flowmap:ignore no-exit \")", "Present() // flowmap:ignore unreachable but not no-exit", "",
    ])
    func doesNotCover(text: String) { #expect(remaining(text).map(\.notes) == [[]]) }

    @Test(arguments: ["Present() // flowmap:ignore no-exti", "Present() // flowmap:ignore"])
    func aCommentThatNamesNoRuleIsPointedOut(text: String) {
        #expect(remaining(text).proof == ["this comment names no rule; write \"// flowmap:ignore no-exit\""])
    }
}
