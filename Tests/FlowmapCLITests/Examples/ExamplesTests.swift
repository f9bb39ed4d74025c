import FlowSupport
import Foundation
import TestSupport
import Testing

struct ExamplesTests {
    private static let pages =
        ["README.md"]
        + FileSystem.files(under: "\(packageRoot)/docs").filter { $0.hasSuffix(".md") }.map {
            FilePath.relative($0, to: packageRoot)
        }

    private func text(of path: String) throws -> String {
        try String(contentsOfFile: FilePath.join(packageRoot, path), encoding: .utf8)
    }

    @Test(arguments: pages) func everyExampleRuns(page: String) throws {
        for (line, failure) in try PageRunner.failures(in: text(of: page)) {
            Issue.record("\(page):\(line): \(failure)")
        }
    }

    @Test(arguments: pages) func everyLinkLeadsToAFile(page: String) throws {
        let prose = try text(of: page).replacing(/(?s)```.*?```|`[^`\n]*`/, with: "")
        for target in prose.matches(of: /(?:\]\(|src(?:set)?=")([^)"#:]+)[)"#]/).map(\.1) {
            #expect(
                FileSystem.status(of: "\(packageRoot)/\(FilePath.folder(of: page))/\(target)") != nil,
                "\(page): \(target)")
        }
    }

    @Test func theReadmeListsEveryPage() throws {
        let readme = try text(of: "README.md")
        #expect(Self.pages.dropFirst().filter { !readme.contains("(\($0))") } == [])
    }

    @Test func everyOptionIsInTheDocs() throws {
        let docs = try Self.pages.map(text).joined()
        let help = try ["render", "scan", "check", "path", "diff", "docs"].map { try flowmap($0, "--help").output }
            .joined()
        #expect(Set(help.matches(of: /--[a-z-]+/).map(\.output)).filter { !docs.contains($0) } == [])
    }

    @Test func theExamplesInTheDSLsCommentsCompile() throws {
        let comments = try FileSystem.files(under: "\(packageRoot)/Sources/FlowDescription").map(text).joined()
            .replacing("/// ", with: "")
        let examples = CodeBlock.all(in: comments).map(\.text)
        let declarations = examples.filter { $0.hasPrefix("let ") || $0.hasPrefix("@") }
        let words = examples.filter { !declarations.contains($0) }
        try #require(words.count >= 20)
        let source =
            "import FlowDescription\n\(declarations.joined())@ContentBuilder<any Word> func words() -> [any Word] {\n\(words.joined())}"
        #expect(try SwiftCompiler.typecheck(["main.swift"], in: TemporaryFolder(["main.swift": source])).errors == "")
    }

    @Test func aWrongExampleIsCaught() throws {
        let page = [
            "```sh", "flowmap rendr", "echo passed", "```", "<!-- output -->", "```text",
            "error: … did you mean \"scan\"…", "```",
            "```swift", "Push(on: 1)", "```", "```json", "{", "```", "<!-- not run: it would fail -->", "```sh",
            "false", "```",
        ]
        #expect(try PageRunner.failures(in: page.joined(separator: "\n")).keys.sorted() == [1, 6, 9, 12])
    }
}
