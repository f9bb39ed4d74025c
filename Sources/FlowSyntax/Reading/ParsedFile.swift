import FlowDescription
import FlowGraph
import FlowSupport
import SwiftParser
import SwiftSyntax

/// A file's syntax tree. Nothing here recurses over the tree, since a file can make it as deep as it likes.
final class ParsedFile {
    static let module: String = "FlowDescription"
    /// Above the limit that `SourceDepth` keeps, and the same in debug and release builds of the parser.
    static let nestingLimit: Int = 256
    private static let syntaxErrorLimit: Int = 20

    let path: String
    let tree: SourceFileSyntax
    let imports: Set<String>
    private let lineStarts: [Int]

    init(_ file: FlowFile) throws(FlowError) {
        path = file.path
        lineStarts = [0] + file.bytes.indices.filter { file.bytes.endsLine(at: $0) }.map { $0 + 1 }
        if let (offset, rule, message) = Self.obstacle(in: file.bytes) {
            let place: Place = Self.place(of: offset, in: path, lineStarts: lineStarts)
            throw FlowError([Finding(rule, message, at: place)])
        }
        tree = file.bytes.withUnsafeBufferPointer { Parser.parse(source: $0, maximumNestingLevel: Self.nestingLimit) }
        var imports: Set<String> = []
        tree.walkDeclarations { node in
            if let name: String = node.as(ImportDeclSyntax.self)?.path.first?.name.text { imports.insert(name) }
        }
        self.imports = imports
    }

    func place(of node: some SyntaxProtocol) -> Place {
        Self.place(of: node.positionAfterSkippingLeadingTrivia.utf8Offset, in: path, lineStarts: lineStarts)
    }

    /// At most one a line, since one slip tends to confuse the parser about the rest of its line.
    var syntaxErrors: [Finding] {
        var findings: [Finding] = []
        tree.walk { node in
            guard node.hasError, findings.count < Self.syntaxErrorLimit else { return false }
            guard let finding: Finding = syntaxError(at: node) else { return true }
            if findings.last?.source?.line != finding.source?.line { findings.append(finding) }
            return false
        }
        return findings
    }

    private func syntaxError(at node: Syntax) -> Finding? {
        if node.is(UnexpectedNodesSyntax.self), let first: TokenSyntax = node.firstToken(viewMode: .sourceAccurate) {
            return Finding("syntax", "unexpected \(String(first.text.prefix(40)).quoted)", at: place(of: first))
        }
        guard let token: TokenSyntax = node.as(TokenSyntax.self) else { return nil }
        guard token.presence == .missing else {
            return Finding("syntax", "\(String(token.text.prefix(40)).quoted) is not valid Swift", at: place(of: token))
        }
        let opener: TokenSyntax? = token.parent?.asProtocol(BracedSyntax.self)?.leftBrace
        if let opener, opener != token { return Finding("syntax", "this '{' is never closed", at: place(of: opener)) }
        let isName: Bool = token.text.isEmpty || token.text.hasPrefix("<#")
        let place: Place = Self.place(of: token.position.utf8Offset, in: path, lineStarts: lineStarts)
        return Finding("syntax", "expected \(isName ? "a name or a value" : "'\(token.text)'")", at: place)
    }

    /// What makes a file unfit for the parser.
    private static func obstacle(in bytes: [UInt8]) -> (offset: Int, rule: String, message: String)? {
        if bytes.count > FlowFile.sizeLimit {
            let limit: Int = FlowFile.sizeLimit >> 20
            return (
                0, "too-large", "a flow file may have up to \(limit) MB; spread its coordinators over several files"
            )
        }
        if let (offset, message) = SourceDepth.excess(in: bytes) {
            return (offset, "too-deep", "\(message); split it up with let, or move it out of the flow file")
        }
        return TextEncoding.firstInvalidOffset(in: bytes).map {
            ($0, "encoding", "the file is not UTF-8; save it as UTF-8")
        }
    }

    private static func place(of offset: Int, in path: String, lineStarts: [Int]) -> Place {
        var (low, high): (Int, Int) = (0, lineStarts.count)
        while high - low > 1 {
            let middle: Int = (low + high) / 2
            if lineStarts[middle] <= offset { low = middle } else { high = middle }
        }
        return Place(path, low + 1, offset - lineStarts[low] + 1)
    }
}

extension [UInt8] {
    fileprivate func endsLine(at index: Int) -> Bool {
        self[index] == 0x0A || (self[index] == 0x0D && (index + 1 == count || self[index + 1] != 0x0A))
    }
}
