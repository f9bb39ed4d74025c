import TestSupport
import Testing

struct CorrectionsTests {
    private let folder: TemporaryFolder

    private static func corrections(_ words: String) -> String {
        """
        import FlowDescription
        let corrections = Flow("Corrections") {
            Coordinator("Screens") {
                \(words)
            }
        }
        """
    }

    init() throws {
        folder = try TemporaryFolder([
            "App/App.swift": plainApp, "App/.flowmap.json": #"{"corrections": "Fixes.swift"}"#,
            "App/Fixes.swift": Self.corrections(
                #"Remove { Screen("Debug") }; Screen("Topic") { Push("Old") }; Screen("Old", type: "OldViewController")"#
            ),
        ])
    }

    private func keepOutside(_ words: String) throws {
        try folder.write(#"{"corrections": "../Fixes.swift"}"#, to: "App/.flowmap.json")
        try folder.write("", to: "App/Fixes.swift")
        try folder.write(Self.corrections(words), to: "Fixes.swift")
    }

    @Test func theFileInTheAppsFolderIsNeitherADesignNorSource() throws {
        let result = try flowmap("path", "App", "--to", "Old", in: folder)
        #expect(result.output.contains("4. On Topic, go on → Old"))
        #expect(
            result.errors.hasPrefix("Scanned 1 Swift file") && result.errors.hasSuffix("4 of 4 screens placed\n"),
            "\(result.errors)")
        #expect(try flowmap("render", ".", "--format", "json", in: folder).errors.contains("Scanned"))
    }

    @Test func explainNamesTheCorrections() throws {
        #expect(
            try flowmap("explain", "App", "DebugViewController", in: folder).output
                == "DebugViewController is not on the map, since a correction removes it (\(folder.path)/App/Fixes.swift:4)\n"
        )
        #expect(
            try flowmap("explain", "App", "Old", in: folder).output.contains(
                "Topic: push Old (\(folder.path)/App/Fixes.swift:4)"))
    }

    @Test func aFixedDesignHasNoDriftOnceTheScanIsCorrected() throws {
        try folder.write("{}", to: "none.json")
        try #require(flowmap("scan", "App", "-o", "App/Design.swift", in: folder).status == 0)
        #expect(try flowmap("check", "App", "--source", "App", "--strict", in: folder).status == 0)
        let uncorrected = try flowmap("check", "App", "--source", "App", "--config", "none.json", in: folder)
        #expect(uncorrected.output.contains(#"if the scan is wrong use "corrections" in .flowmap.json [undeclared]"#))
    }

    @Test func aStaleCorrectionIsALocatedWarning() throws {
        try keepOutside(
            #"Remove { Screen("Gone") }; Screen("Help", role: .system); Screen("Help", role: .page, image: "a.png")"#)
        let result = try flowmap("scan", "App", in: folder)
        #expect(result.status == 0)
        #expect(
            result.errors.contains(
                #"\#(folder.path)/Fixes.swift:4:18: warning: the scan has no screen "Gone" to remove"#))
        #expect(result.output.contains(#"image: "../a.png""#) && !result.output.contains(".system"), "\(result.output)")
    }

    @Test(arguments: [
        ("Screen(", "[syntax]"), (#"Remove("Debug")"#, "Remove takes no arguments"),
        (#"DeepLink("a://b", to: "Help")"#, "[misplaced]"),
    ])
    func aBrokenFileIsAnError(words: String, message: String) throws {
        try keepOutside(words)
        let result = try flowmap("scan", "App", in: folder)
        #expect(result.status == 1 && result.output.isEmpty)
        #expect(
            result.errors.contains("\(folder.path)/Fixes.swift:") && result.errors.contains(message), "\(result.errors)"
        )
    }

    @Test func aMissingFileIsAnError() throws {
        let result = try shell("rm App/Fixes.swift; flowmap scan App", in: folder)
        #expect(result.status == 1)
        #expect(
            result.errors.contains(#""corrections" names \#(folder.path)/App/Fixes.swift, and there is no such file"#))
    }

    @Test func aBrokenConfigurationDoesNotMakeTheFileADesign() throws {
        try folder.write(#"{"correction": "Fixes.swift"}"#, to: "App/.flowmap.json")
        #expect(try flowmap("render", "App", in: folder).errors.contains(#"did you mean "corrections"?"#))
    }

    @Test func noOutputReplacesTheFile() throws {
        let before = try folder.read("App/Fixes.swift")
        let result = try flowmap("scan", "App", "-o", "App/Fixes.swift", in: folder)
        #expect(result.status == 1 && result.errors.contains("it is an input"))
        #expect(try folder.read("App/Fixes.swift") == before)
    }

    @Test func aRevisionHasItsOwnCorrections() throws {
        try keepOutside(#"Screen("Help", title: "Before")"#)
        try #require(shell(commitAll, in: folder).status == 0)
        try keepOutside(#"Screen("Help", title: "After")"#)
        #expect(try flowmap("diff", "--base", "HEAD", "App", in: folder).output.contains("title: `Before` → `After`"))
    }

    @Test func aRevisionWithoutTheFileTakesTodays() throws {
        try #require(
            shell("mv App/Fixes.swift .; echo /Fixes.swift > .gitignore; \(commitAll); mv Fixes.swift App", in: folder)
                .status == 0)
        #expect(
            try flowmap("diff", "--base", "HEAD", "App", in: folder).output.hasPrefix(
                "## Navigation changes\n\nNone.\n"))
    }

    @Test func watchedDocsFollowTheFileEvenFromABrokenStart() throws {
        try keepOutside("Screen(")
        try folder.write(Self.corrections(#"Screen("Help", title: "Mended")"#), to: "Mended.txt")
        let script = """
            flowmap docs App -o Docs --watch 2> log &
            trap "kill $!" EXIT
            await() { for _ in $(seq 600); do grep -qs "$1" "$2" && return; sleep 0.1; done; false; }
            await Watching log
            mv Mended.txt Fixes.swift
            await Mended Docs/screens.md
            """
        #expect(try shell(script, in: folder).status == 0)
    }
}
