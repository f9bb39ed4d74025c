import FlowGraph
import TestSupport
import Testing

/// Edits that change nothing for the compiler must change no move of the small apps in `Tests/Cases`.
struct HarmlessEditTests {
    /// Each with its attributes. The cases are formatted, so one ends at a blank line before an unindented one.
    private func declarations(in source: String) -> [String] {
        source.split(separator: /\n\n(?=\S)/).map(String.init)
    }

    private func expectSameMoves(_ app: MapCase, _ edit: (String) -> [String: String]) throws {
        let original = try app.source()
        let expected = try scan(original).moves
        #expect(!expected.isEmpty)
        #expect(try scan("", beside: edit(original)).moves == expected)
    }

    @Test(arguments: MapCase.all, 1...2)
    func commentsAndLayout(app: MapCase, seed: Int) throws {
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

    @Test(arguments: MapCase.all, 1...2)
    func theOrderOfDeclarations(app: MapCase, seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        try expectSameMoves(app) {
            ["Edited.swift": declarations(in: $0).shuffled(using: &random).joined(separator: "\n")]
        }
    }

    @Test(arguments: MapCase.all, 1...2)
    func aFileForEachDeclarationUnderAnyName(app: MapCase, seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        try expectSameMoves(app) { source in
            let parts = declarations(in: source)
            let imports = parts.filter { $0.hasPrefix("import") }.joined(separator: "\n")
            return Dictionary(uniqueKeysWithValues: parts.map { ("F\(random.next()).swift", imports + "\n" + $0) })
        }
    }

    /// Properties stay in place, since their order is that of a struct's initializer.
    @Test(arguments: MapCase.all, 1...2)
    func theOrderOfMethods(app: MapCase, seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        let method = /(?m)^    (?:@?\w+ )*func .*(?:\}|\{\n(?:.*\n)*?    \})\n/
        try expectSameMoves(app) { source in
            let shuffled = declarations(in: source).map { type in
                var methods = type.matches(of: method).map(\.output).shuffled(using: &random)
                return type.replacing(method) { _ in methods.removeLast() }
            }
            return ["Edited.swift": shuffled.joined(separator: "\n")]
        }
    }

    /// Every type that is no screen and no coordinator, and is not named as one.
    @Test(arguments: MapCase.all, 1...2)
    func theNamesOfHelpers(app: MapCase, seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        let graph = try scan(app.source())
        let drawn = graph.screens.compactMap(\.type) + graph.coordinators.compactMap(\.type)
        let namesThatALibraryRequires = ["State", "Action"]
        try expectSameMoves(app) { source in
            let helpers = source.matches(of: /\b(?:class|struct|enum|protocol) ([A-Z]\w*)/).map { String($0.1) }
                .filter { !drawn.contains($0) && !$0.contains("Coordinat") && !namesThatALibraryRequires.contains($0) }
            let names = Dictionary(helpers.map { ($0, "Thing\(random.next() % 1_000_000)") }) { $1 }
            return ["Edited.swift": source.replacing(/\w+/) { names[String($0.output)] ?? String($0.output) }]
        }
    }
}
