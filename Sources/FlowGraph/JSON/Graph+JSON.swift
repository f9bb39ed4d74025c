import FlowSupport

extension Graph {
    /// The newest version of graph JSON that this library reads. It writes the oldest that can hold a graph.
    public static let formatVersion: Int = 2

    /// The graph as JSON, which ``init(json:file:)`` reads back.
    public var json: String { JSON.text(Versioned(graph: self)) }

    /// Reads graph JSON. Keys that it does not know are ignored.
    ///
    /// - Parameters:
    ///   - json: The text, as UTF-8.
    ///   - file: What errors call the input.
    public init(json: [UInt8], file: String = "graph.json") throws(FlowError) {
        do throws(JSONError) {
            let outline = try JSON.decode(JSONTable<JSONShape>.self, from: json).members
            try Self.checkVersion(in: outline)
            try Self.checkLists(in: outline)
            self = try JSON.decode(Graph.self, from: json)
            guard !coordinators.isEmpty else { throw JSONError(#""coordinators" must list at least one coordinator"#) }
        } catch {
            throw FlowError([Finding(error, rule: "invalid-json", file: file)])
        }
        let findings = defects.map {
            Finding(JSONError("\($0.list)[\($0.index)]: \($0.problem)"), rule: "invalid-graph", file: file)
        }
        guard findings.isEmpty else { throw FlowError(findings) }
        if roots.isEmpty { roots = coordinators.prefix(1).map { Root(to: $0.id) } }
    }

    private static func checkVersion(in outline: [String: JSONShape]) throws(JSONError) {
        guard let member = outline["formatVersion"] else {
            throw JSONError(#""formatVersion" is missing, so this is not a graph that Flowmap wrote"#)
        }
        guard let version = member.number else { throw JSONError(#""formatVersion" must be a whole number"#) }
        guard !(1...formatVersion).contains(version) else { return }
        let advice = version > formatVersion ? "; update Flowmap to read this newer file" : ""
        throw JSONError(
            "\"formatVersion\" is \(version), but this version of Flowmap reads 1 to \(formatVersion)\(advice)")
    }

    /// Unknown keys are left for later versions, but a misspelt list would silently lose all its facts.
    private static func checkLists(in outline: [String: JSONShape]) throws(JSONError) {
        let absent = ["roots", "screens", "transitions", "deepLinks", "references"].filter { outline[$0] == nil }
        for key in outline.filter(\.value.isList).keys.sorted() {
            let hint = Suggestion.hint(for: key, among: absent)
            if !hint.isEmpty { throw JSONError("\(key.quoted) is not a known key\(hint)") }
        }
    }

    /// A reader of version 1 passes over the later keys, but refuses a move to a screen of another coordinator.
    private var leastFormatVersion: Int {
        let owners = Dictionary(screens.map { ($0.id, $0.coordinator) }) { first, _ in first }
        let leavesItsCoordinator = transitions.contains { move in
            move.kind.isForward && move.to.flatMap { owners[$0] }.map { $0 != owners[move.from] ?? move.from } == true
        }
        return leavesItsCoordinator ? 2 : 1
    }

    /// The graph's own keys, with the version beside them.
    private struct Versioned: Encodable {
        let graph: Graph

        private enum CodingKeys: CodingKey {
            case formatVersion
        }

        func encode(to encoder: any Encoder) throws {
            try graph.encode(to: encoder)
            var container = encoder.container(keyedBy: CodingKeys.self)
            try container.encode(graph.leastFormatVersion, forKey: .formatVersion)
        }
    }
}

extension Finding {
    package init(_ error: JSONError, rule: String, file: String) {
        self.init(
            rule: rule, severity: .error, message: error.description,
            source: SourcePosition(file: file, line: error.line))
    }
}
