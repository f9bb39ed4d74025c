import FlowGraph
import FlowSyntax
import Testing

struct FlowReaderTests {
    private static let plain = """
        import FlowDescription

        let app = Flow("Café") {
            Coordinator("Main") {
                Screen("Home") { Push("Café", on: "say \\"hi\\"") }
                Screen("Café", summary: "One.\\nTwo.")
            }
        }

        """
    private static let multiLine = plain.replacing(#""One.\nTwo.""#, with: "\"\"\"\n  One.\n  T\\\n  wo.\n  \"\"\"")

    @Test(arguments: [
        "\u{FEFF}" + plain,
        plain.replacing("\n", with: "\r\n"),
        plain.replacing("\n", with: "\r"),
        plain.replacing("    ", with: "\t"),
        plain.replacing("(", with: "( /* a /* b */ */ ").replacing("\n", with: " // Screen(\"No\")\n"),
        plain.replacing("}\n", with: "};\n"),
        plain.replacing(#"Two.")"#, with: #"Two.",)"#),
        plain.replacing(#""say \"hi\"""#, with: ##"#"say "hi""#"##),
        multiLine,
        multiLine.replacing("\n", with: "\r\n"),
        plain.replacing("é", with: #"\u{e9}"#),
        plain.replacing("é", with: "e\u{301}"),
        plain.replacing("é", with: "e\u{301}", maxReplacements: 2),
        plain.replacing("let app", with: "public let app: Flow"),
        plain.replacing("let app", with: "enum Flows { static let app") + "}",
        plain.replacing("let app =", with: "func make() -> Flow {") + "}",
        plain.replacing("import", with: "import UIKit\n@testable import") + "func f() { for x in 1...2 { print(x) } }",
        "#!/usr/bin/swift\n#if DEBUG\n" + plain + "#endif",
        plain.replacing("Coordinator(", with: "FlowDescription.Coordinator(") + "protocol Coordinator {}",
    ])
    func aFileAsPeopleSaveItGivesTheSameBytes(source: String) throws {
        #expect(source.utf8.elementsEqual(Self.plain.utf8) == false)
        #expect(try Array(read(source).statedFacts.json.utf8) == Array(read(Self.plain).statedFacts.json.utf8))
    }

    @Test func utf16IsRead() throws {
        let bytes: [UInt8] = [0xFF, 0xFE] + Self.plain.utf16.flatMap { [UInt8($0 & 255), UInt8($0 >> 8)] }
        #expect(try read([FlowFile(path: "0.swift", bytes: bytes)]).graph == read(Self.plain))
    }

    @Test(arguments: ["\n", "\r\n", "\r"]) func positionsCountLinesOfAnyEnding(ending: String) throws {
        let graph = try read("\u{FEFF}" + Self.plain.replacing("\n", with: ending))
        #expect(graph.transitions.first?.source == SourcePosition(file: "0.swift", line: 5, column: 26))
    }

    @Test func constantsAreFollowedAcrossFiles() throws {
        let graph = try read(
            "import FlowDescription\nprivate let title = \"A\"\nlet app = Flow(title) { Pieces.main }",
            "import FlowDescription\nprivate let title = \"B\"\nextension Pieces { static let main = Coordinator(title) { Screen(home) } }",
            "enum Pieces {}\nlet home = \"Home\"")
        #expect(graph.name == "A")
        #expect(graph.screens.map(\.id) == ["B/Home"])
        #expect(graph.screens.first?.source?.file == "1.swift")
    }

    @Test func oneOfSeveralFlowsIsPicked() throws {
        let source = """
            import FlowDescription
            let first = Flow("One") { Coordinator("A") }
            let second = Flow("Two") { Coordinator("B") }
            let broken = Flow("Three") { for name in names { Coordinator(name) } }
            """
        #expect(try read(source, flow: "Two").name == "Two")
        #expect(try read(source, flow: "first").name == "One")
        #expect(
            mistakes(source).first
                == #"0.swift:2:13: error: the input has 3 flows: "One", "Two", "Three"; pick one with --flow NAME [several-flows]"#
        )
        #expect(
            mistakes(source, flow: "Four").first?.contains(
                #"no flow is named "Four"; the input has "One", "Two", "Three""#) == true)
    }

    @Test func aTypeOfTheFilesOwnIsNoWord() {
        #expect(
            mistakes("import FlowDescription\nstruct Flow {}\nlet flow = Flow()").first?.hasSuffix("[no-flow]") == true)
    }

    @Test func aHiddenWordSaysHowToReachIt() {
        let found = mistakes(flowFile(body: #"Screen("A")"#, after: "protocol Screen {}"))
        #expect(found.count == 1 && found[0].contains("hides the DSL's; write FlowDescription.Screen"))
    }

    @Test func anAppsOwnTypesHideNoWord() throws {
        let app = "protocol Coordinator {}\ntypealias Screen = UIViewController\nlet home = \"Home\""
        #expect(try read(flowFile(body: "Screen(home)"), app).screens.map(\.id) == ["Main/Home"])
    }

    @Test func argumentsOutOfOrderAreReadWithAWarning() throws {
        let (graph, warnings) = try read([FlowFile(path: "0.swift", text: flowFile(body: #"Pop(when: "b", on: "a")"#))])
        #expect(graph.transitions.first?.trigger == "a")
        #expect(
            warnings.map { $0.text() } == [
                "0.swift:3:16: warning: to compile, 'on:' must come before 'when:' [argument-order]"
            ])
    }

    @Test func aLongFlowKeepsItsOrderAndHasEachMistakeOnce() throws {
        let body = (0..<100).map { "Coordinator(\"C\($0)\") { Screen(name) }" }.joined(separator: "\n")
        let source = "import FlowDescription\nlet flow = Flow(\"Long\") {\n\(body)\n}\nlet name = "
        let graph = try read(source + "\"Home\"")
        #expect(graph.coordinators.map(\.name) == (0..<100).map { "C\($0)" })
        #expect(graph.screens.map(\.source?.line) == Array(3..<103) && graph.screens.allSatisfy { $0.name == "Home" })
        #expect(mistakes(source + "1").count { $0.contains("takes no numbers") } == 1)
    }
}
