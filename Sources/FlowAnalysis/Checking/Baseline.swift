import FlowGraph
import FlowSupport

/// Findings that a team has accepted for now, known by rule and subject so that moved code does not revive them.
package struct Baseline: Equatable, Sendable {
    private struct Entry: Hashable, Comparable {
        let rule: String
        let subject: String

        static func < (left: Entry, right: Entry) -> Bool { (left.rule, left.subject) < (right.rule, right.subject) }
    }

    private static let formatVersion: Int = 1

    /// Sorted. An entry stands once for each finding, so that a second fault of the same kind is new.
    private let entries: [Entry]

    package init(_ findings: [Finding]) {
        entries = findings.map { Entry(rule: $0.rule, subject: $0.subject) }.sorted()
    }

    package init(json bytes: [UInt8]) throws(JSONError) {
        let value: JSONValue = try JSONValue(parsing: bytes)
        func failure(_ message: String, at value: JSONValue) -> JSONError {
            JSONError(message, line: value.object?.line ?? 1, column: value.object?.column ?? 1)
        }
        let advice: String = "this is not a baseline; make one with --write-baseline"
        guard let version: Int = value["formatVersion"]?.int, version >= 1 else { throw failure(advice, at: value) }
        guard version <= Self.formatVersion else {
            throw failure(
                "this baseline has formatVersion \(version), and this flowmap reads up to \(Self.formatVersion); update flowmap",
                at: value)
        }
        guard let list: [JSONValue] = value["findings"]?.array else { throw failure(advice, at: value) }
        entries = try list.map { item throws(JSONError) in
            guard let rule: String = item["rule"]?.string, let subject: String = item["subject"]?.string else {
                throw failure("each finding of a baseline needs a \"rule\" and a \"subject\"", at: item)
            }
            return Entry(rule: rule, subject: subject)
        }.sorted()
    }

    package var count: Int { entries.count }

    package var json: String {
        let findings: [JSONValue] = entries.map { .object(["rule": .string($0.rule), "subject": .string($0.subject)]) }
        return JSONValue.object(["formatVersion": .int(Self.formatVersion), "findings": .array(findings)]).text(.pretty)
    }

    /// The findings that the baseline does not hold.
    package func newFindings(among findings: [Finding]) -> [Finding] {
        var unused: [Entry: Int] = Dictionary(entries.map { ($0, 1) }, uniquingKeysWith: +)
        return findings.filter { finding in
            let entry: Entry = Entry(rule: finding.rule, subject: finding.subject)
            unused[entry, default: 0] -= 1
            return unused[entry, default: 0] < 0
        }
    }
}
