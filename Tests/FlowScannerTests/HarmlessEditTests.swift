import FlowGraph
import Foundation
import TestSupport
import Testing

/// Edits that change nothing for the compiler must change no move of the small apps in `Tests/Cases`.
struct HarmlessEditTests {
    private static let folder = URL(filePath: "\(packageRoot)/Tests/Cases/Maps")
    private static let apps = [
        "child-asks-parent-a", "injected-child-a", "route-queue", "screen-owned-a", "shared-reactor",
        "sheet-stack-child", "sibling-tabs", "start-mode-a",
    ]

    private func source(of app: String) throws -> String {
        let folder = Self.folder.appending(path: app)
        return try FileManager.default.contentsOfDirectory(atPath: folder.path).sorted().filter {
            $0.hasSuffix(".swift")
        }
        .map { try String(contentsOf: folder.appending(path: $0), encoding: .utf8) }.joined(separator: "\n")
    }

    /// Each with its attributes. The cases are formatted, so one ends at a blank line before an unindented one.
    private func declarations(in source: String) -> [String] {
        source.split(separator: /\n\n(?=\S)/).map(String.init)
    }

    private func expectSameMoves(_ app: String, _ edit: (String) -> [String: String]) throws {
        let original = try source(of: app)
        let expected = try scan(original).moves
        #expect(!expected.isEmpty)
        #expect(try scan("", beside: edit(original)).moves == expected)
    }

    @Test(arguments: apps, 1...2)
    func commentsAndLayout(app: String, seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        let comments = ["", "", "\n", "\n// present(OtherViewController(), animated: true) }", " /* class Router { */"]
        try expectSameMoves(app) { source in
            let lines = source.split(separator: "\n").map { line in
                String(repeating: "\t", count: .random(in: 0...2, using: &random)) + line.drop { $0 == " " }
                    + comments.randomElement(using: &random)!
            }
            return ["Edited.swift": lines.joined(separator: "\n")]
        }
    }

    @Test(arguments: apps, 1...2)
    func theOrderOfDeclarations(app: String, seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        try expectSameMoves(app) {
            ["Edited.swift": declarations(in: $0).shuffled(using: &random).joined(separator: "\n")]
        }
    }

    @Test(arguments: apps, 1...2)
    func aFileForEachDeclarationUnderAnyName(app: String, seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        try expectSameMoves(app) { source in
            let parts = declarations(in: source)
            let imports = parts.filter { $0.hasPrefix("import") }.joined(separator: "\n")
            return Dictionary(uniqueKeysWithValues: parts.map { ("F\(random.next()).swift", imports + "\n" + $0) })
        }
    }

    @Test(arguments: [
        ("injected-child-a", "Assembly"), ("sheet-stack-child", "StackHolder"), ("start-mode-a", "Stage"),
    ])
    func theNameOfAHelper(app: String, name: String) throws {
        try expectSameMoves(app) { ["Edited.swift": $0.replacing(name, with: "Thing")] }
    }
}
