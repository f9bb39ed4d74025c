import FlowGraph
import FlowSupport

/// Why a scan drew a screen as it did, or why it did not.
package struct Explanation {
    private let topology: Topology
    private let evidence: ScanEvidence
    private let root: String

    /// - Parameter root: The folder that the graph's paths start from.
    package init(_ graph: Graph, evidence: ScanEvidence, root: String) {
        (topology, self.evidence, self.root) = (Topology(graph), evidence, root)
    }

    /// A type that several coordinators show is explained for each of them.
    package func text(about name: String) throws(LookupError) -> String {
        let screens = topology.graph.screens.filter { $0.name == name || $0.type == name }.map(\.id)
        if screens.isEmpty, let absence = absence(of: name) { return absence.map { $0.onOneLine + "\n" }.joined() }
        let nodes = screens.isEmpty ? [try topology.node(named: name)] : screens
        return nodes.map { ways(of: $0).map { $0.onOneLine + "\n" }.joined() }.joined(separator: "\n")
    }

    private func ways(of node: NodeID) -> [String] {
        let moves = topology.graph.transitions
        let owner = topology.owner(of: node)
        let isEntry = topology.entries(of: owner).contains(node)
        let waysIn = moves.indices.filter {
            moves[$0].to == node || moves[$0].lands == node
                || isEntry && moves[$0].to == owner && moves[$0].lands == nil
        }
        let waysOut = moves.indices.filter { moves[$0].from == node || moves[$0].sender == node }
        let launch = topology.launchPoints.contains { $0.to == node || isEntry && $0.to == owner } ? ["  launch"] : []
        let links = topology.graph.deepLinks.filter { ($0.lands ?? $0.to) == node }.map {
            "  the deep link \($0.pattern)".marked(asGuess: $0.guessed)
        }
        let title = topology.screen(node)?.title.map { ", titled \($0.quoted)" } ?? ""
        return ["\(topology.qualifiedName(of: node)) (\(topology.typeName(of: node)))\(title)"]
            + section("Ways in", launch + links + waysIn.flatMap(lines)) + section("Ways out", waysOut.flatMap(lines))
    }

    private func section(_ title: String, _ lines: [String]) -> [String] {
        lines.isEmpty ? ["\(title): none found"] : ["\(title):"] + lines
    }

    private func lines(ofMove index: Int) -> [String] {
        let move = topology.graph.transitions[index]
        let calls = evidence.calls.indices.contains(index) ? evidence.calls[index] : []
        return ["  " + located(topology.sentence(for: move, naming: topology.name), move.source)]
            + calls.map { "    " + located($0.message, $0.source) }
    }

    private func absence(of name: String) -> [String]? {
        if let correction = evidence.removals[name] {
            return [located("\(name) is not on the map, since a correction removes it", correction)]
        }
        func isMeant(_ type: String) -> Bool { type == name || type.hasSuffix(".\(name)") }
        guard let type = topology.graph.unplaced?.first(where: { isMeant($0.type) }) else {
            return evidence.parts.contains(where: isMeant)
                ? ["\(name) is not on the map, since it is inside a screen or only frames one."] : nil
        }
        let heading = located("\(type.type) is not on the map", type.source)
        let files = evidence.mentions[type.type] ?? []
        guard !files.isEmpty else {
            return [heading, "No other Swift file names it. It may be unused, or made by a storyboard or Objective-C."]
        }
        let gaps = topology.graph.unresolved.filter { $0.source.map { files.contains($0.file) } == true }
        return [heading, "The scan found no way that shows it. It is named in:"]
            + files.map { "  " + FilePath.join(root, $0) }
            + (gaps.isEmpty ? [] : section("Unresolved there", gaps.map { "  " + located($0.message, $0.source) }))
    }

    private func located(_ text: String, _ source: SourcePosition?) -> String {
        text + (source.map { " (\(FilePath.join(root, $0.file)):\($0.line))" } ?? "")
    }
}
