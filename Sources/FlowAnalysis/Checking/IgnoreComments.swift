import FlowGraph
import FlowSupport

/// Drops the findings that a `// flowmap:ignore RULE` comment covers.
///
/// The comment stands at the end of the finding's line, or among the comment lines directly above it.
package struct IgnoreComments {
    private static let marker: String = "flowmap:ignore"

    private let read: (String) -> [UInt8]?

    /// - Parameter read: Gives the bytes of a file that a finding names.
    package init(read: @escaping (String) -> [UInt8]?) { self.read = read }

    /// A comment that names no rule covers nothing, and its finding gets a note that says so.
    package func apply(to findings: [Finding]) -> [Finding] {
        let ids = RuleDescription.all.map(\.id)
        var files: [String: [ArraySlice<UInt8>]] = [:]
        return findings.compactMap { finding in
            guard let source = finding.source else { return finding }
            if files[source.file] == nil {
                let bytes = read(source.file) ?? []
                files[source.file] = Self.lines(of: bytes.asUTF8 ?? bytes)
            }
            var kept = finding
            for (line, words) in Self.comments(over: source.line, in: files[source.file] ?? []) {
                let rules: [String] = words.prefix(while: ids.contains)
                if rules.contains(finding.rule) { return nil }
                guard rules.isEmpty else { continue }
                kept.notes.append(
                    Finding.Note(
                        message: "this comment names no rule; write \"// \(Self.marker) \(finding.rule)\"",
                        source: SourcePosition(file: source.file, line: line)))
            }
            return kept
        }
    }

    /// Lines end as they do for the Swift compiler: in LF, CRLF or CR.
    private static func lines(of bytes: [UInt8]) -> [ArraySlice<UInt8>] {
        bytes.split(separator: 0x0A, omittingEmptySubsequences: false).flatMap { line in
            (line.last == 0x0D ? line.dropLast() : line).split(separator: 0x0D, omittingEmptySubsequences: false)
        }
    }

    /// The words after the marker in each comment that applies to a line.
    private static func comments(over line: Int, in lines: [ArraySlice<UInt8>]) -> [(line: Int, words: [String])] {
        guard line >= 1, line <= lines.count else { return [] }
        let above: [Int] = (1..<line).reversed().prefix { number in
            lines[number - 1].drop { $0 == 0x20 || $0 == 0x09 }.starts(with: "//".utf8)
        }
        return ([line] + above).compactMap { number in
            let words = comment(in: lines[number - 1]).split { " \t,/".utf8.contains($0) }
                .map { String(decoding: $0.last == UInt8(ascii: ":") ? $0.dropLast() : $0, as: UTF8.self) }
            return words.firstIndex(of: marker).map { (number, Array(words[($0 + 1)...])) }
        }
    }

    /// The text after the first `//` that is outside a string literal.
    private static func comment(in line: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
        var isInString = false
        var index = line.startIndex
        while index < line.endIndex {
            if !isInString, line[index...].starts(with: "//".utf8) { return line[(index + 2)...] }
            if line[index] == UInt8(ascii: "\"") { isInString.toggle() }
            index += isInString && line[index] == UInt8(ascii: "\\") ? 2 : 1
        }
        return []
    }
}
