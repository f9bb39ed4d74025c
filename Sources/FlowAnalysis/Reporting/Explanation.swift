import FlowGraph
import FlowSupport

/// Why a scan drew a screen as it did, or why it did not.
package struct Explanation {
    private struct Report: Encodable {
        struct Move: Encodable {
            let sentence: String
            let transition: Transition
            let calls: [Call]
        }

        struct Call: Encodable {
            let text: String
            let source: SourcePosition?
        }

        struct Screen: Encodable {
            let screen: JSONNode
            let isShownAtLaunch: Bool
            let deepLinks: [Graph.DeepLink]
            let waysIn: [Move]
            let waysOut: [Move]
        }

        let screens: [Screen]
        /// Why it is not on the map.
        var absence: [String]?
    }

    private let topology: Topology
    private let evidence: ScanEvidence
    private let root: String

    /// - Parameter root: The folder that the graph's paths start from.
    package init(_ graph: Graph, evidence: ScanEvidence, root: String) {
        (topology, self.evidence, self.root) = (Topology(graph), evidence, root)
    }

    /// A type that several coordinators show is explained for each of them.
    package func text(about name: String) throws(LookupError) -> String {
        let nodes = try nodes(named: name)
        let parts = nodes.isEmpty ? [absence(of: name) ?? []] : nodes.map(ways)
        return parts.map { $0.map { $0.onOneLine + "\n" }.joined() }.joined(separator: "\n")
    }

    package func json(about name: String) throws(LookupError) -> String {
        func move(_ index: Int) -> Report.Move {
            let move = topology.graph.transitions[index]
            return Report.Move(
                sentence: topology.sentence(for: move, naming: topology.name), transition: move,
                calls: calls(ofMove: index).map { Report.Call(text: $0.message, source: $0.source) })
        }
        let screens = try nodes(named: name).map { node in
            Report.Screen(
                screen: JSONNode(node, in: topology), isShownAtLaunch: isShownAtLaunch(node),
                deepLinks: deepLinks(to: node),
                waysIn: movesIn(to: node).map(move), waysOut: movesOut(of: node).map(move))
        }
        return JSON.text(Report(screens: screens, absence: screens.isEmpty ? absence(of: name) : nil))
    }

    /// None for a type that is known to be off the map.
    private func nodes(named name: String) throws(LookupError) -> [NodeID] {
        let screens = topology.graph.screens.filter { $0.name == name || $0.type == name }.map(\.id)
        return screens.isEmpty && absence(of: name) == nil ? [try topology.node(named: name)] : screens
    }

    /// The node, and its coordinator where starting that shows it.
    private func doors(of node: NodeID) -> [NodeID] {
        [node] + (topology.entries(of: topology.owner(of: node)).contains(node) ? [topology.owner(of: node)] : [])
    }

    private func isShownAtLaunch(_ node: NodeID) -> Bool {
        topology.launchPoints.map(\.to).contains(where: doors(of: node).contains)
    }

    private func deepLinks(to node: NodeID) -> [Graph.DeepLink] {
        topology.graph.deepLinks.filter { ($0.lands ?? $0.to) == node }
    }

    private func movesIn(to node: NodeID) -> [Int] {
        let (moves, doors) = (topology.graph.transitions, doors(of: node))
        return moves.indices.filter {
            moves[$0].to == node || (moves[$0].lands ?? moves[$0].to).map(doors.contains) == true
        }
    }

    private func movesOut(of node: NodeID) -> [Int] {
        let moves = topology.graph.transitions
        return moves.indices.filter { moves[$0].from == node || moves[$0].sender == node }
    }

    private func calls(ofMove index: Int) -> [Finding.Note] {
        evidence.calls.indices.contains(index) ? evidence.calls[index] : []
    }

    private func ways(of node: NodeID) -> [String] {
        let (waysIn, waysOut, launch) = (
            movesIn(to: node), movesOut(of: node), isShownAtLaunch(node) ? ["  launch"] : []
        )
        let links = deepLinks(to: node).map { "  the deep link \($0.pattern)".marked(asGuess: $0.guessed) }
        let title = topology.screen(node)?.title.map { ", titled \($0.quoted)" } ?? ""
        return ["\(topology.qualifiedName(of: node)) (\(topology.typeName(of: node)))\(title)"]
            + section("Ways in", launch + links + waysIn.flatMap(lines)) + section("Ways out", waysOut.flatMap(lines))
    }

    private func section(_ title: String, _ lines: [String]) -> [String] {
        lines.isEmpty ? ["\(title): none found"] : ["\(title):"] + lines
    }

    private func lines(ofMove index: Int) -> [String] {
        let move = topology.graph.transitions[index]
        return ["  " + located(topology.sentence(for: move, naming: topology.name), move.source)]
            + calls(ofMove: index).map { "    " + located($0.message, $0.source) }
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
        guard let files = evidence.mentions[type.type] else { return [heading] }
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
