import FlowGraph
import TestSupport
import Testing

struct InputTests {
    private static let flow =
        "import FlowDescription\nlet app = Flow(\"App\") { Coordinator(\"Main\") { Screen(\"Home\") } }\n"

    private func graph(_ result: ProcessResult) throws -> Graph {
        try #require(result.status == 0, "\(result.errors)")
        return try Graph(json: result.outputBytes)
    }

    @Test func aFolderGivesItsFlowFilesAndSkipsBuildsAndCheckouts() throws {
        let copies = [".build/checkouts/a", "Pods/a", "Carthage/a", "DerivedData/a", "build/a"].map {
            ("My App/\($0)/Flow.swift", Self.flow)
        }
        let folder = try TemporaryFolder(Dictionary(uniqueKeysWithValues: copies))
        try folder.write(Self.flow.replacing("\"Home\"", with: "Names.home"), to: "My App/Design Tests/Flow.swift")
        try folder.write("enum Names { static let home = \"Start\" }", to: "My App/Design Tests/Names.swift")
        try folder.write("// import FlowDescription\nlet broken = (", to: "My App/Other.swift")
        let result = try shell("ln -s .. 'My App/loop'; flowmap render 'My App/' --format json", in: folder)
        #expect(
            try graph(result).screens.map { [$0.name, $0.source?.file] } == [["Start", "Design Tests/Flow.swift"]])
        #expect(result.errors.hasPrefix("Reading 1 flow file in \(folder.path)/My App"))
    }

    @Test func aFileNamedTwiceIsReadOnce() throws {
        let folder = try TemporaryFolder(["Flows/App.swift": Self.flow])
        #expect(
            try graph(flowmap("render", "Flows", "./Flows/App.swift", "--format", "json", in: folder)).name == "App")
    }

    @Test func standardInputAndJSONAreInputs() throws {
        let folder = try TemporaryFolder(["App.swift": Self.flow])
        let result = try shell(
            "cat App.swift | flowmap render - -o a.json; cat a.json | flowmap render - --format json", in: folder)
        #expect(try graph(result).json == folder.read("a.json"))
    }

    @Test(arguments: [
        ("Gone.swift", "Gone.swift: no such file or directory"), ("notes.txt", "neither a flow file"),
        ("App.swift", "does not import FlowDescription; to scan an app, pass its folder"),
        ("empty.json", "the file is empty"),
        ("cut.json", "cut.json:1:1: error: this is not valid JSON: it is cut off"), ("/dev/zero", "up to 64 MB"),
    ])
    func badInputGetsOneLine(input: String, message: String) throws {
        let folder = try TemporaryFolder([
            "notes.txt": "Hello", "App.swift": "let a = 1", "empty.json": "", "cut.json": #"{"formatVersion": "#,
        ])
        let result = try flowmap("render", input, in: folder)
        #expect(result.status == 1 && result.output.isEmpty)
        #expect(result.errors.contains(message) && result.errors.count { $0 == "\n" } == 1, "\(result.errors)")
    }

    @Test func mistakesHaveAbsolutePathsAndNothingIsWritten() throws {
        let folder = try TemporaryFolder(["App.swift": Self.flow.replacing("Screen", with: "Push"), "a.svg": "old"])
        let result = try flowmap("render", "App.swift", "-o", "a.svg", in: folder)
        #expect(result.status == 1)
        #expect(
            result.errors
                == "\(folder.path)/App.swift:2:47: error: \"Main\" has no screen named \"Home\" [unknown-target]\n")
        #expect(try folder.read("a.svg") == "old")
    }

    @Test(arguments: [
        (#"{"exlude": []}"#, #""exlude" is not a known key; did you mean "exclude"?"#),
        (#"{"exclude": "Demo"}"#, #""exclude" must be an array"#),
        (#"{"helpers": {"open": "fly"}}"#, #""helpers.open" is "fly", which is not one of"#),
        (#"{"parts": "Row"}"#, #""parts" must be an array"#),
        (#"{"screens": ["Row", "Home"], "parts": ["Row"]}"#, #""Row" is under both "screens" and "parts""#),
        ("[]", "the JSON must be an object"),
        (#"{"rules": {"no-exit": "off", "no-exit": "note"}}"#, #""rules.no-exit" appears twice"#),
        (#"{"rules": {"#, "cut off"),
    ])
    func aBadConfigurationAboveTheInputIsAnError(text: String, message: String) throws {
        let folder = try TemporaryFolder([".flowmap.json": text, "Flows/App.swift": Self.flow])
        let result = try flowmap("render", "Flows/App.swift", in: folder)
        #expect(result.status == 1 && result.errors.hasPrefix("\(folder.path)/.flowmap.json:1:"))
        #expect(result.errors.contains(message), "\(result.errors)")
    }

    @Test func theSearchForAConfigurationEndsAtTheRepository() throws {
        let folder = try TemporaryFolder([".flowmap.json": "broken", "App/.git/HEAD": "", "App/App.swift": Self.flow])
        #expect(try flowmap("render", "App/App.swift", "--format", "json", in: folder).status == 0)
        #expect(try flowmap("render", "App/App.swift", "--config", ".flowmap.json", in: folder).status == 1)
    }
}
