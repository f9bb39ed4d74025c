import FlowSupport
import SwiftParser
import SwiftSyntax

/// Parses a long file on all cores, and gives the tree that one parse would.
///
/// It guesses from indentation where statements end, parses the stretches between side by side, and puts them into the
/// tree of what is left. A wrong guess leaves a syntax error in some part, and the file is then parsed whole.
enum SplitParser {
    /// Above the limit that `SourceDepth` keeps, and the same in debug and release builds of the parser.
    static let nestingLimit: Int = 256
    /// A shorter stretch is parsed before a thread would have started.
    private static let leastBytes: Int = 8 << 10

    static func parse(_ bytes: [UInt8]) -> SourceFileSyntax { parseInParts(bytes) ?? parseWhole(bytes[...]) }

    static func parseWhole(_ bytes: ArraySlice<UInt8>) -> SourceFileSyntax {
        bytes.withUnsafeBufferPointer { Parser.parse(source: $0, maximumNestingLevel: nestingLimit) }
    }

    /// `nil` for a short file, and where the guess was wrong.
    static func parseInParts(_ bytes: [UInt8]) -> SourceFileSyntax? {
        let cuts = cuts(in: bytes)
        guard cuts.count > 2, let first = cuts.first, let last = cuts.last else { return nil }
        let rest = parseWhole(bytes[..<first] + bytes[last...])
        guard !rest.hasError,
            let before = rest.token(at: AbsolutePosition(utf8Offset: first - 1))?.ancestors
                .lazy.compactMap({ $0.as(CodeBlockItemSyntax.self) }).first,
            before.endPosition.utf8Offset == first,
            var statements = before.parent?.as(CodeBlockItemListSyntax.self),
            let place = statements.index(of: before)
        else { return nil }
        let parts = Workers.map(zip(cuts, cuts.dropFirst()).map { $0..<$1 }) {
            parseWhole(bytes[$0])
        }
        guard parts.allSatisfy({ !$0.hasError && $0.endOfFileToken.totalLength == .zero }) else { return nil }
        statements.insert(contentsOf: parts.flatMap(\.statements), at: statements.index(after: place))
        return statements.root.as(SourceFileSyntax.self)
    }

    /// The ends of statements at the least indentation whose statements fill half of the file.
    private static func cuts(in bytes: [UInt8]) -> [Int] {
        guard bytes.count > 4 * leastBytes else { return [] }
        var ends: [Int: [Int]] = [:]
        var pending: (indentation: Int, offset: Int)?
        for line in bytes.split(whereSeparator: { $0 == 0x0A || $0 == 0x0D }) {
            let code = line.drop { $0 <= 0x20 }
            guard let opening = code.first, !code.starts(with: "//".utf8) else { continue }
            // Anything but a word, such as a dot or a brace, may go on with the statement before.
            if let (indentation, offset) = pending, opening.isASCIILetter {
                ends[indentation, default: []].append(offset)
            }
            pending = code == [UInt8(ascii: "}")] ? (line.count - 1, line.endIndex) : nil
        }
        let spread: [[Int]] = ends.sorted { $0.key < $1.key }.map { _, offsets in
            offsets.reduce(into: []) { kept, offset in
                if kept.last.map({ offset - $0 >= leastBytes }) ?? true { kept.append(offset) }
            }
        }
        return spread.first { $0.count > 2 && $0[$0.count - 1] - $0[0] > bytes.count / 2 } ?? []
    }
}
