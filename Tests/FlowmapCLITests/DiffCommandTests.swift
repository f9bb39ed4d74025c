import FlowSupport
import TestSupport
import Testing

struct DiffCommandTests {
    private static let commit =
        "git -c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false commit -qm"

    private let folder: TemporaryFolder

    private static func flow(_ screen: String) -> String {
        """
        import FlowDescription
        let flow = Flow("App") {
            Coordinator("App") {
                Screen("Home") { Push("\(screen)") }
                Screen("\(screen)")
            }
        }
        """
    }

    /// A repository whose flow has About at HEAD, and Help in the work tree.
    init() throws {
        folder = try TemporaryFolder([
            "My Flows/é [1].swift": Self.flow("About"), "Old.swift": Self.flow("About"),
            ".gitattributes": "*.swift export-ignore\n", "tmp/.keep": "",
        ])
        try #require(shell("git init -q . && git add -A && \(Self.commit) First", in: folder).status == 0)
        try folder.write(Self.flow("Help"), to: "My Flows/é [1].swift")
    }

    private func diff(_ arguments: String...) throws -> ProcessResult {
        try flowmap(["diff"] + arguments, in: folder, environment: ["TMPDIR": "\(folder.path)/tmp"])
    }

    @Test func takesAnyTwoInputs() throws {
        #expect(try flowmap("render", "Old.swift", "-o", "old.json", in: folder).status == 0)
        let result = try diff("old.json", "My Flows")
        #expect(result.status == 0)
        #expect(result.output.contains("added\n\n- **`Help`**") && result.output.contains("removed\n\n- **`About`**"))
        #expect(try diff("old.json", "Old.swift").output == "## Navigation changes\n\nNone.\n")
    }

    @Test(arguments: ["My Flows", "My Flows/é [1].swift"])
    func aRevisionIsReadWithoutTouchingTheWorkTree(input: String) throws {
        let state = "git --no-optional-locks status --porcelain --ignored; cksum .git/index; ls -A tmp"
        let before = try shell(state, in: folder).output
        #expect(try diff("--base", "HEAD", input).output == diff("Old.swift", input).output)
        #expect(try shell(state, in: folder).output == before)
    }

    @Test func aSubmoduleIsReadAtItsOwnRevision() throws {
        try folder.write(Self.flow("About"), to: "Outer/Inner/Flow.swift")
        let setUp = """
            cd Outer/Inner && git init -q . && git add -A && \(Self.commit) Inner
            cd .. && git init -q . && git add Inner && \(Self.commit) Outer
            """
        try #require(shell(setUp, in: folder).status == 0)
        #expect(try diff("--base", "HEAD", "Outer").output.hasSuffix("None.\n"))
    }

    @Test func anInputThatTheRevisionLacksIsAllNew() throws {
        try folder.write(Self.flow("Help"), to: "New.swift")
        let result = try diff("--base", "HEAD", "New.swift")
        #expect(result.output.contains("- **Added** coordinator `App`"))
        #expect(result.errors == "note: the input has no flow at HEAD, so all of it is new\n")
    }

    @Test func errorsAtTheRevisionNameIt() throws {
        try folder.write(Self.flow("About").replacing("Push(\"About", with: "Push(\"Abut"), to: "Old.swift")
        try #require(shell("git add Old.swift && \(Self.commit) Break", in: folder).status == 0)
        try folder.write(Self.flow("About"), to: "Old.swift")
        let result = try diff("--base", "HEAD", "Old.swift")
        #expect(result.status == 1)
        #expect(result.errors.hasPrefix("HEAD:Old.swift:4:"))
    }

    @Test(arguments: ["nowhere", "--output=x"]) func anUnknownRevisionIsAnError(name: String) throws {
        let result = try diff("--base=\(name)", "Old.swift")
        #expect(result.status == 1)
        #expect(result.errors.contains("has no revision \"\(name)\""))
    }

    @Test func needsARepositoryOrTwoInputs() throws {
        let bare = try TemporaryFolder(["Flow.swift": Self.flow("About")])
        #expect(
            try flowmap("diff", "--base", "HEAD", "Flow.swift", in: bare).errors.contains(
                "needs its input in a git repository"))
        #expect(try flowmap("diff", "Flow.swift", in: bare).status == 64)
    }

    @Test func theFormatFollowsTheExtension() throws {
        for name in ["d.md", "d.json", "d.svg", "d.png"] {
            #expect(try diff("Old.swift", "My Flows", "-o", name).status == 0)
        }
        #expect(try folder.read("d.md").hasPrefix("## "))
        #expect(try JSONValue(parsing: Array(folder.read("d.json").utf8))["changes"]?.array?.count == 4)
        #expect(try ["<svg", "About", "Help"].allSatisfy(folder.read("d.svg").contains))
        #expect(try FileSystem.read("\(folder.path)/d.png").starts(with: [0x89, 0x50, 0x4E, 0x47]))
    }

    @Test func aPictureOfNoChangeIsStillAPicture() throws {
        #expect(try diff("Old.swift", "Old.swift", "--format", "svg").output.contains("<svg"))
    }
}
