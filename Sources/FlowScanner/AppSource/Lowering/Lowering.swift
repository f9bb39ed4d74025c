import FlowSupport
import SwiftOperators
import SwiftParser
import SwiftSyntax

/// Turns one file's syntax tree into `FileFacts`.
final class Lowering {
    /// Deeper expressions are left out, since walking them would overflow the stack.
    static let depthLimit: Int = 300

    var facts: FileFacts = FileFacts()
    var operators: OperatorTable = .standardOperators
    /// One more than the highest `$0`, `$1` and so on in the closure that is being lowered.
    var shorthandCount: Int = 0
    /// Where a `break` with no label would leave a `switch`: whether one does.
    var switchIsLeft: Bool?
    /// Where in the source the tree that is being lowered starts.
    private var origin: Int = 0
    private var depth: Int = 0
    private let lines: LineTable
    /// The bodies that the outline left out, and that no function has claimed yet.
    private var gaps: [Int: Range<Int>]

    private init(_ bytes: [UInt8], gaps: [Int: Range<Int>] = [:]) {
        lines = LineTable(bytes)
        self.gaps = gaps
    }

    /// Leaves the bodies of functions for later, unless the outline proves wrong.
    static func facts(ofFile bytes: [UInt8]) -> FileFacts {
        let outline = Outline(bytes)
        let lowering = Lowering(outline.bytes, gaps: outline.bodies)
        lowering.addDeclarations(in: outline.bytes)
        if outline.bodies.isEmpty || lowering.gaps.isEmpty && lowering.facts.flaws == Flaws() { return lowering.facts }
        let whole = Lowering(bytes)
        whole.addDeclarations(in: bytes)
        return whole.facts
    }

    /// The statements become the one function of the facts.
    static func facts(ofBody bytes: [UInt8]) -> FileFacts {
        let lowering = Lowering(bytes)
        let statements = lowering.body(lowering.parse(bytes))
        lowering.facts.functions = [Function(name: "", line: 1, code: .statements(statements))]
        return lowering.facts
    }

    func body(of block: CodeBlockSyntax?) -> Function.Body {
        block.map { body($0.statements, after: $0.leftBrace) } ?? .absent
    }

    func body(_ items: CodeBlockItemListSyntax, after brace: TokenSyntax) -> Function.Body {
        guard !gaps.isEmpty, items.isEmpty, let range = gaps.removeValue(forKey: line(of: brace)) else {
            return .statements(body(items))
        }
        return .deferred(DeferredBody(range: range, linesBefore: line(of: brace), reader: nil))
    }

    /// The bodies in code that is left out are no sign of a wrong outline.
    func passOver(_ node: some SyntaxProtocol) {
        let (first, last) = (line(of: node), line(at: origin + node.endPositionBeforeTrailingTrivia.utf8Offset))
        gaps = gaps.filter { $0.key < first || $0.key > last }
    }

    private func addDeclarations(in bytes: [UInt8]) {
        var globals = TypeDeclaration.Draft(name: "", kind: .extension, line: 0)
        add(parse(bytes), to: &globals)
        (facts.functions, facts.variables) = (globals.functions, globals.properties)
    }

    private func parse(_ bytes: [UInt8]) -> CodeBlockItemListSyntax {
        // The parser itself would overflow the stack, or take hours, past this point.
        let excess = SourceDepth.excess(in: bytes)?.offset
        let tree = bytes[..<(excess ?? bytes.count)].withUnsafeBufferPointer {
            // Swift 5 allows a little more than 6, such as a space before an attribute's arguments.
            Parser.parse(source: $0, maximumNestingLevel: Self.depthLimit, swiftVersion: .v5)
        }
        if let excess {
            facts.flaws.tooDeepLine = line(at: excess)
        } else if tree.hasError {
            facts.flaws.syntaxErrorLine = firstErrorLine(in: Syntax(tree))
        }
        return tree.statements
    }

    func line(of node: some SyntaxProtocol) -> Int {
        line(at: origin + node.positionAfterSkippingLeadingTrivia.utf8Offset)
    }

    private func line(at offset: Int) -> Int { lines.position(at: offset).line }

    /// Runs `lower` on a tree that was made from the part of the current one at `offset`.
    func shifted<Lowered>(by offset: Int, _ lower: () -> Lowered) -> Lowered {
        origin += offset
        defer { origin -= offset }
        return lower()
    }

    /// The token's text without backticks.
    func name(_ token: TokenSyntax) -> String {
        let text = token.text
        return text.utf8.first == UInt8(ascii: "`") ? String(text.dropFirst().dropLast()) : text
    }

    /// Runs `lower` one level deeper, or gives `nil` past the limit.
    func descending<Lowered>(into node: some SyntaxProtocol, _ lower: () -> Lowered) -> Lowered? {
        guard depth < Self.depthLimit else {
            facts.flaws.add(Flaws(tooDeepLine: line(of: node)))
            return nil
        }
        depth += 1
        defer { depth -= 1 }
        return lower()
    }

    private func firstErrorLine(in tree: Syntax) -> Int {
        var node = tree
        while let child = node.children(viewMode: .all).first(where: \.hasError) { node = child }
        return line(of: node)
    }
}
