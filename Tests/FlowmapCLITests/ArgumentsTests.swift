import TestSupport
import Testing

struct ArgumentsTests {
    @Test func versionIsOneLine() throws {
        let result = try flowmap("--version")
        #expect(result.status == 0)
        #expect(result.output.wholeMatch(of: /\d+\.\d+\.\d+\n/) != nil)
    }

    @Test(arguments: ["render", "scan", "check", "path", "diff", "docs", "init", "completions"])
    func eachCommandHasHelpWithExamples(command: String) throws {
        let help = try flowmap(command, "--help")
        #expect(
            help.status == 0 && help.output.contains("USAGE: flowmap \(command)") && help.output.contains("EXAMPLES:"))
        #expect(try flowmap("help", command).output == help.output)
        #expect(try flowmap("-h").output.contains("\n  \(command) "))
    }

    @Test(arguments: [
        (["rendr"], #"unknown command "rendr"; did you mean "render"?"#),
        (["--verbose"], "the command comes first"),
        (["render"], "name an input"),
        (["render", ""], "path is empty"),
        (["render", "a", "--fromat", "svg"], #"unknown option "--fromat"; did you mean "--format"?"#),
        (["render", "a", "--view=trees"], #"--view takes one of flow, tree, ownership, map, storyboard, not "trees""#),
        (["render", "a", "--focus", "--view", "tree"], "--focus needs a value"),
        (["render", "a", "-o"], "-o needs a value"),
        (["render", "a", "-o", "a.gif"], #"".gif" names no format"#),
        (["render", "a", "--scale", "nan"], "--scale takes a number above 0"),
        (["render", "a", "--no-cache=1"], "takes no value"),
        (["render", "a", "--source", "b"], "not both"),
        (["scan", "a", "b"], "name one folder"),
        (["completions", "csh"], "name one shell"),
    ])
    func wrongUsageGetsOneLine(words: [String], message: String) throws {
        let result = try flowmap(words)
        #expect(result.status == 64 && result.output.isEmpty)
        #expect(result.errors.contains(message) && result.errors.count { $0 == "\n" } == 1, "\(result.errors)")
    }

    @Test func twoDashesEndTheOptions() throws {
        let result = try shell("flowmap init -- -odd.swift; flowmap render --format=json -- -odd.swift")
        #expect(result.status == 0 && result.output.contains("formatVersion"), "\(result.errors)")
    }
}
