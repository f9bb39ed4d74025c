import FlowSupport

extension Diagram {
    private struct Course: Hashable {
        let from: Int
        let to: Int
        let line: Line
        let emphasis: Emphasis
    }

    /// Leaves one line for each way between two nodes, and junctions in place of dense webs.
    mutating func simplify() {
        mergeParallelEdges()
        // One trigger that pushes on a phone and shows a detail on a tablet is one way.
        let forward: [Int] = edges.indices.filter { edges[$0].line.isManner }
        let courses = Dictionary(grouping: forward) {
            Course(from: edges[$0].from, to: edges[$0].to, line: .show, emphasis: edges[$0].emphasis)
        }
        for parallel in courses.values where parallel.count > 1 {
            for ways in Dictionary(grouping: parallel, by: { Set(edges[$0].labels) }).values { makePlain(ways) }
        }
        // Lines into a group share their last stretch, and so their look.
        let crossing: [Int] = edges.indices.filter { nodes[edges[$0].from].group != nodes[edges[$0].to].group }
        for ways in Dictionary(grouping: crossing, by: { edges[$0].to }).values { makePlain(ways) }
        mergeParallelEdges()
        routeThroughJunctions()
        shareLabels()
        emphasizeLooseEnds()
    }

    /// Where the lines differ in kind.
    private mutating func makePlain(_ ways: [Int]) {
        guard ways.contains(where: { edges[$0].line != edges[ways[0]].line }) else { return }
        for index in ways { edges[index].makePlain() }
    }

    /// Lines of one kind between the same two nodes become one.
    mutating func mergeParallelEdges() {
        var positions: [Course: Int] = [:]
        var merged: [Edge] = []
        for edge in edges {
            let course = Course(from: edge.from, to: edge.to, line: edge.line, emphasis: edge.emphasis)
            if let position = positions[course] {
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
}
