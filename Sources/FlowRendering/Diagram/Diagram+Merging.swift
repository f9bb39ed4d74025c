import FlowSupport

extension Diagram {
    private struct Course: Hashable {
        let from: Int
        let to: Int
        let line: Line
        let emphasis: Emphasis
    }

    /// Lines of one kind between the same two nodes become one.
    mutating func mergeParallelEdges() {
        var positions: [Course: Int] = [:]
        var merged: [Edge] = []
        for edge in edges {
            let course: Course = Course(from: edge.from, to: edge.to, line: edge.line, emphasis: edge.emphasis)
            if let position: Int = positions[course] {
                merged[position].absorb(edge)
            } else {
                positions[course] = merged.count
                merged.append(edge)
            }
        }
        for index in merged.indices where merged[index].tooltips.count > 1 {
            merged[index].labels = merged[index].labels.uniqued()
            merged[index].tooltips = merged[index].tooltips.uniqued()
        }
        edges = merged
    }

    /// Lines into a group share their last stretch. Where they differ in kind, the label has to tell it.
    mutating func unifyWaysIntoGroups() {
        let crossing: [Int] = edges.indices.filter { nodes[edges[$0].from].group != nodes[edges[$0].to].group }
        for ways in Dictionary(grouping: crossing, by: { edges[$0].to }).values
        where Set(ways.map { edges[$0].line }).count > 1 {
            for index in ways where edges[index].line != .show {
                if edges[index].line != .tab {
                    let kind: String = edges[index].line.name
                    edges[index].labels =
                        edges[index].labels.isEmpty ? [kind] : edges[index].labels.map { "\(kind): \($0)" }
                }
                edges[index].line = .show
            }
        }
    }
}
