import FlowSupport
import SwiftParser
import SwiftSyntax

/// Turns one file's syntax tree into `FileFacts`.
final class Lowering {
    /// Deeper expressions are left out, since walking them would overflow the stack.
    static let depthLimit: Int = 300

    var facts: FileFacts = FileFacts()
    private var depth: Int = 0
    private let lines: LineTable

    private init(_ bytes: [UInt8]) { lines = LineTable(bytes) }

    static func facts(of bytes: [UInt8]) -> FileFacts {
        // The parser itself would overflow the stack, or take hours, past this point.
        let excess: Int? = SourceDepth.excess(in: bytes)?.offset
        let tree: SourceFileSyntax = bytes.withUnsafeBufferPointer {
            Parser.parse(
                source: UnsafeBufferPointer(rebasing: $0[..<(excess ?? $0.count)]), maximumNestingLevel: depthLimit)
        }
        let lowering: Lowering = Lowering(bytes)
        var globals: TypeDeclaration = TypeDeclaration(name: "", kind: .extension, line: 0)
        lowering.add(tree.statements, to: &globals)
        lowering.facts.functions = globals.functions
        lowering.facts.variables = globals.properties
        if let excess {
            lowering.facts.firstTooDeepLine = lowering.line(at: excess)
        } else if tree.hasError {
            lowering.facts.firstSyntaxErrorLine = lowering.firstErrorLine(in: Syntax(tree))
        }
        return lowering.facts
    }

    func line(of node: some SyntaxProtocol) -> Int { line(at: node.positionAfterSkippingLeadingTrivia.utf8Offset) }

    private func line(at offset: Int) -> Int { lines.position(at: offset).line }

    /// The token's text without backticks.
    func name(_ token: TokenSyntax) -> String {
        let text: String = token.text
        return text.utf8.first == UInt8(ascii: "`") ? String(text.dropFirst().dropLast()) : text
    }

    /// Runs `lower` one level deeper, or gives `nil` past the limit.
    func descending<Lowered>(into node: some SyntaxProtocol, _ lower: () -> Lowered) -> Lowered? {
        guard depth < Self.depthLimit else {
            if facts.firstTooDeepLine == nil { facts.firstTooDeepLine = line(of: node) }
            return nil
        }
        depth += 1
        defer { depth -= 1 }
        return lower()
    }

    private func firstErrorLine(in tree: Syntax) -> Int {
        var node: Syntax = tree
        while let child: Syntax = node.children(viewMode: .all).first(where: \.hasError) { node = child }
        return line(of: node)
    }
}
