import TestSupport
import Testing

struct CompletionsCommandTests {
    private static let cases = [
        ("re", "render"), ("render a --vi", "--view"), ("render --view tr", "tree"), ("completions z", "zsh"),
    ]

    @Test(arguments: cases) func bashCompletes(typed: String, expected: String) throws {
        let script = """
            eval "$(flowmap completions bash)"
            COMP_WORDS=(flowmap \(typed)); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _flowmap; echo "${COMPREPLY[*]}"
            """
        #expect(try shell(script).output == expected + "\n")
    }

    @Test(arguments: cases) func fishCompletes(typed: String, expected: String) throws {
        let result = try runProcess([
            "fish", "--no-config", "-c", "flowmap completions fish | source; complete -C 'flowmap \(typed)'",
        ])
        #expect(result.output.prefix { !$0.isWhitespace } == expected, "\(result.errors)")
    }

    /// zsh completes only on a terminal, so this types into one, and a stand-in for `flowmap` prints the finished line.
    @Test(arguments: cases) func zshCompletes(typed: String, expected: String) throws {
        let setUp =
            "autoload compinit; compinit -u -D; source <(flowmap completions zsh); flowmap() { echo ${@[-1]} > line; exit }"
        let script =
            "zmodload zsh/zpty; zpty z zsh -f -i; zpty -w z 'source set-up'; zpty -w z $'flowmap \(typed)\\t'; zpty -r z > screen; cat line"
        let folder = try TemporaryFolder(["set-up": setUp])
        let result = try withExtendedLifetime(folder) {
            try runProcess(["zsh", "-f", "-c", script], in: folder.path, environment: ["TERM": "xterm"])
        }
        #expect(result.output == expected + "\n", "\(result.errors)")
    }
}
