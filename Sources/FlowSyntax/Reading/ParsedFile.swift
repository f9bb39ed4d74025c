import FlowDescription
import FlowGraph
import FlowSupport
import SwiftSyntax

/// A file's syntax tree. Nothing here recurses over the tree, since a file can make it as deep as it likes.
final class ParsedFile: Sendable {
    static let module: String = "FlowDescription"
    private static let syntaxErrorLimit: Int = 20

    let path: String
    let tree: SourceFileSyntax
    let imports: Set<String>
    private let lines: LineTable

    init(_ file: FlowFile) throws(FlowError) {
        path = file.path
        lines = LineTable(file.bytes)
        if let (offset, rule, message) = Self.obstacle(in: file.bytes) {
            throw FlowError([Finding(rule, message, at: lines.place(at: offset, in: path))])
        }
        guard let parsed = ParsingTime.bounding(file.bytes, SplitParser.parse) else {
            let message = "\(ParsingTime.excess(forBytes: file.bytes.count)); compile the file to find it"
            throw FlowError([Finding("syntax", message, at: lines.place(at: 0, in: path))])
        }
        tree = parsed
        var imports: Set<String> = []
        tree.walkDeclarations { node in
            if let name = node.as(ImportDeclSyntax.self)?.path.first?.name.text { imports.insert(name) }
        }
        self.imports = imports
    }

    func place(of node: some SyntaxProtocol) -> Place {
        lines.place(at: node.positionAfterSkippingLeadingTrivia.utf8Offset, in: path)
    }

    /// At most one a line, since one slip tends to confuse the parser about the rest of its line.
    var syntaxErrors: [Finding] {
        var findings: [Finding] = []
        tree.walk { node in
            guard node.hasError, findings.count < Self.syntaxErrorLimit else { return false }
            guard let finding = syntaxError(at: node) else { return true }
            if findings.last?.source?.line != finding.source?.line { findings.append(finding) }
            return false
        }
        return findings
    }

    private func syntaxError(at node: Syntax) -> Finding? {
        if node.is(UnexpectedNodesSyntax.self), let first = node.firstToken(viewMode: .sourceAccurate) {
            return Finding("syntax", "unexpected \(String(first.text.prefix(40)).quoted)", at: place(of: first))
        }
        guard let token = node.as(TokenSyntax.self) else { return nil }
        guard token.presence == .missing else {
            return Finding("syntax", "\(String(token.text.prefix(40)).quoted) is not valid Swift", at: place(of: token))
        }
        let opener = token.parent?.asProtocol(BracedSyntax.self)?.leftBrace
        if let opener, opener != token { return Finding("syntax", "this '{' is never closed", at: place(of: opener)) }
        let isName = token.text.isEmpty || token.text.hasPrefix("<#")
        let place = lines.place(at: token.position.utf8Offset, in: path)
        return Finding("syntax", "expected \(isName ? "a name or a value" : "'\(token.text)'")", at: place)
    }

    /// What makes a file unfit for the parser.
    private static func obstacle(in bytes: [UInt8]) -> (offset: Int, rule: String, message: String)? {
        if bytes.count > FlowFile.sizeLimit {
            let limit = FlowFile.sizeLimit >> 20
            return (
                0, "too-large", "a flow file may have up to \(limit) MB; spread its coordinators over several files"
            )
        }
        if let (offset, message) = SourceDepth.excess(in: bytes) {
            return (offset, "too-deep", "\(message); split it up with let, or move it out of the flow file")
        }
        let repaired = Array(String(decoding: bytes, as: UTF8.self).utf8)
        guard repaired != bytes else { return nil }
        return (zip(bytes, repaired).prefix(while: ==).count, "encoding", "the file is not UTF-8; save it as UTF-8")
    }
}

extension LineTable {
    fileprivate func place(at offset: Int, in path: String) -> Place {
        let (line, column) = position(at: offset)
        return Place(path, line, column)
    }
}
