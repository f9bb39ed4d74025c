import FlowDescription
import GraphvizKit

@testable import FlowRendering

extension Diagram {
    init(_ flow: Flow, _ adjust: (inout Options, Topology) throws -> Void = { _, _ in }) throws {
        let graph = try Graph(flow)
        var options = Options()
        try adjust(&options, Topology(graph))
        try self.init(graph, options: options)
    }

    /// Each line as `Home -push-> Category: browse`. A stub's name is in brackets.
    var lines: [String] {
        func name(_ index: Int) -> String {
            let node = nodes[index]
            return node.isStub ? "(\(node.title))" : node.title.isEmpty ? node.shape.rawValue : node.title
        }
        return edges.map {
            "\(name($0.from)) -\($0.line.rawValue)-> \(name($0.to))" + ($0.label.isEmpty ? "" : ": \($0.label)")
        }
    }

    var boxes: [String] { groups.filter(\.isBox).map(\.title) }

    func nodes(named name: String) -> [Node] { nodes.filter { $0.title == name } }

    func parsed(theme: Theme = .light) throws -> ParsedSVG { try ParsedSVG(layOut().svg(theme: theme)) }
}

extension Picture {
    /// What a designer would object to.
    var flaws: [String] {
        func overlap(_ first: Rect, _ second: Rect) -> Bool {
            min(first.maximum.x, second.maximum.x) - max(first.minimum.x, second.minimum.x) > 0.5
                && min(first.maximum.y, second.maximum.y) - max(first.minimum.y, second.minimum.y) > 0.5
        }
        func distance(_ point: Point, _ rect: Rect) -> Double {
            (rect.nearestPoint(to: point, cornerRadius: 0) - point).length
        }
        func encloses(_ outer: Rect, _ inner: Rect) -> Bool {
            distance(inner.minimum, outer) + distance(inner.maximum, outer) < 0.5
        }
        var flaws: [String] = []
        let groups = layout.groupFrames
        for (index, frame) in groups.enumerated() {
            if !encloses(Rect(origin: .zero, size: layout.size), frame) { flaws.append("group \(index) is cut off") }
            if groups[..<index].contains(where: { overlap($0, frame) }) { flaws.append("group \(index) overlaps") }
        }
        for (index, frame) in layout.nodeFrames.enumerated() {
            if !encloses(groups[diagram.nodes[index].group], frame) { flaws.append("node \(index) leaves its group") }
            if layout.nodeFrames[..<index].contains(where: { overlap($0, frame) }) {
                flaws.append("node \(index) overlaps")
            }
        }
        for (index, edge) in diagram.edges.enumerated() {
            let curve = layout.curves[index]
            if max(distance(curve.start, layout.nodeFrames[edge.from]), distance(curve.end, layout.nodeFrames[edge.to]))
                > 2
            {
                flaws.append("edge \(index) does not touch its nodes")
            }
            if !edge.label.isEmpty && layout.labelFrames[index] == nil { flaws.append("edge \(index) lost its label") }
            let own = [diagram.nodes[edge.from].group, diagram.nodes[edge.to].group]
            guard own[0] != own[1] else { continue }
            let points = curve.samples(steps: 12)
            for (node, frame) in layout.nodeFrames.enumerated()
            where node != edge.from && node != edge.to && own.contains(diagram.nodes[node].group) {
                if points.contains(where: { distance($0, frame.grown(by: -5)) == 0 }) {
                    flaws.append("edge \(index) crosses node \(node)")
                }
            }
            for group in groups.indices where !own.contains(group) {
                if points.contains(where: { distance($0, groups[group].grown(by: -1)) == 0 }) {
                    flaws.append("edge \(index) crosses group \(group)")
                }
            }
        }
        return flaws
    }
}

/// A 2 × 4 picture.
let tinyPNG: [UInt8] = [
    137, 80, 78, 71, 13, 10, 26, 10, 0, 0, 0, 13, 73, 72, 68, 82, 0, 0, 0, 2, 0, 0, 0, 4, 8, 2, 0, 0, 0, 43, 141, 121,
    110, 0, 0, 0, 19, 73, 68, 65, 84, 120, 156, 99, 252, 207, 192, 192, 192, 192, 192, 196, 128, 133, 2, 0, 27, 113, 1,
    7, 145, 246, 47, 37, 0, 0, 0, 0, 73, 69, 78, 68, 174, 66, 96, 130,
]

func pixelSize(of png: [UInt8]) -> [Int]? { Thumbnail(png).map { [$0.pixelWidth, $0.pixelHeight] } }
