import SwiftSyntax
import Testing

@testable import FlowSyntax

struct SplitParserTests {
    private static func coordinators(
        _ margin: String, head: (Int) -> String = { _ in "" }, between: String = ""
    ) -> String {
        (0..<60).map { number in
            let summary = String(repeating: "é", count: 400)
            return """
                \(margin)\(head(number))Coordinator("C\(number)", summary: "\(summary)") {
                \(margin)    Screen("Home") { Pop() }
                \(margin)}
                \(between)
                """
        }.joined()
    }

    private static let inOneFlow = "let flow = Flow(\"A\") {\n\(coordinators("    "))}\n"

    private func outline(_ tree: SourceFileSyntax) -> [String] {
        var nodes: [String] = []
        tree.walk { node in
            nodes.append("\(node.kind) \(node.position.utf8Offset) \(node.trimmedLength.utf8Length)")
            return true
        }
        return nodes
    }

    @Test(arguments: 0..<4)
    func aLongFileGivesTheTreeOfOneParse(shape: Int) throws {
        let source = [
            Self.inOneFlow, Self.inOneFlow.replacing("\n", with: "\r\n"),
            Self.coordinators("", head: { "let c\($0) = " }, between: "\n// The next one.\n"),
            "#if DEBUG\n\(Self.inOneFlow)#endif\n",
        ][shape]
        let bytes = Array(source.utf8)
        let split = try #require(SplitParser.parseInParts(bytes))
        #expect(split.syntaxTextBytes == bytes)
        #expect(outline(split) == outline(SplitParser.parseWhole(bytes[...])))
    }

    @Test(arguments: 0..<6)
    func aClosingBraceThatEndsNoStatementIsNoPlaceToCut(shape: Int) {
        let source = [
            "let text = \"\"\"\n\(Self.coordinators(""))\"\"\"\n",
            "/*\n\(Self.coordinators(""))*/\n",
            "enum Flows {\n\(Self.coordinators("    ", head: { "static let c\($0) = " }))}\n",
            Self.coordinators("", head: { $0 == 0 ? "" : "." }),
            Self.coordinators("", head: { $0 == 0 ? "if a, " : "else if " }),
            Self.inOneFlow.replacing("\"C30\",", with: "\"C30\", ("),
        ][shape]
        #expect(SplitParser.parseInParts(Array(source.utf8)) == nil)
    }
}
