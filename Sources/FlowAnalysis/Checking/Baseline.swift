import FlowGraph
import FlowSupport

/// Findings that a team has accepted for now, known by rule and subject so that moved code does not revive them.
package struct Baseline: Equatable, Sendable {
    private struct Entry: Hashable, Comparable, Codable {
        let rule: String
        let subject: String

        static func < (left: Entry, right: Entry) -> Bool { (left.rule, left.subject) < (right.rule, right.subject) }
    }

    private struct File: Codable {
        let formatVersion: Int
        let findings: [Entry]
    }

    private static let formatVersion: Int = 1

    /// Sorted. An entry stands once for each finding, so that a second fault of the same kind is new.
    private let entries: [Entry]

    package init(_ findings: [Finding]) {
        entries = findings.map { Entry(rule: $0.rule, subject: $0.subject) }.sorted()
    }

    package init(json bytes: [UInt8]) throws(JSONError) {
        let outline = try JSON.decode(JSONTable<JSONShape>.self, from: bytes).members
        let version = outline["formatVersion"]?.number ?? 0
        guard version <= Self.formatVersion else {
            throw JSONError(
                "this baseline has formatVersion \(version), and this flowmap reads up to \(Self.formatVersion); update flowmap"
            )
        }
        guard version >= 1, outline["findings"]?.isList == true else {
            throw JSONError("this is not a baseline; make one with --write-baseline")
        }
        entries = try JSON.decode(File.self, from: bytes).findings.sorted()
    }

    package var count: Int { entries.count }

    package var json: String { JSON.text(File(formatVersion: Self.formatVersion, findings: entries)) }

    /// The findings that the baseline does not hold.
    package func newFindings(among findings: [Finding]) -> [Finding] {
        var unused = Dictionary(entries.map { ($0, 1) }, uniquingKeysWith: +)
        let unmatched = findings.filter { finding in
            let entry = Entry(rule: finding.rule, subject: finding.subject)
            unused[entry, default: 0] -= 1
            return unused[entry, default: 0] < 0
        }
        // An entry may be worded as an earlier release did, which told fewer faults apart.
        return unmatched.filter { finding in
            !finding.otherSubjects.contains { unused[Entry(rule: finding.rule, subject: $0), default: 0] > 0 }
        }
    }
}
