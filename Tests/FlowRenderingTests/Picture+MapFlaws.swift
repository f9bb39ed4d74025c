import GraphvizKit

@testable import FlowRendering

extension Picture {
    /// Overlaps, crossings and cut text in a map.
    var mapFlaws: [String] {
        var flaws: [String] = []
        let (frames, edges) = (layout.nodeFrames, diagram.edges)
        for (index, frame) in frames.enumerated() {
            if frames[..<index].contains(where: frame.grown(by: 4).meets) { flaws.append("card \(index) overlaps") }
            if frame.minimum.x < 0 || frame.minimum.y < 0 || frame.maximum.x > layout.size.x
                || frame.maximum.y > layout.size.y
            {
                flaws.append("card \(index) is cut off")
            }
            flaws += textFlaws(ofCard: index)
        }
        let stretches = layout.curves.map(\.stretches)
        for (index, edge) in edges.enumerated() {
            let curve = layout.curves[index]
            if !frames[edge.from].grown(by: 1).holds(curve.start) || !frames[edge.to].grown(by: 1).holds(curve.end) {
                flaws.append("line \(index) does not touch its cards")
            }
            if stretches[index].contains(where: { stretch in frames.contains { $0.grown(by: -1).meets(stretch) } }) {
                flaws.append("line \(index) crosses a card")
            }
            // The lines to the cards below one card share a trunk.
            for other in 0..<index where edges[other].from != edge.from || curve.start.x != frames[edge.from].minimum.x
            {
                if stretches[index].contains(where: { stretches[other].contains(where: $0.grown(by: 0.5).meets) }) {
                    flaws.append("lines \(other) and \(index) meet")
                }
            }
        }
        return flaws
    }

    private func textFlaws(ofCard index: Int) -> [String] {
        let groups = scene.markGroups.filter { $0.id == "n\(index)" || $0.id?.hasPrefix("n\(index)r") == true }
        guard case .box(let outline, _, _, _) = groups.first?.marks.first else { return ["card \(index) has no frame"] }
        // A phone's name is above its outline, and its links are below.
        let size = layout.nodeFrames[index].size
        var card = outline
        if let sketch = diagram.nodes[index].sketch {
            card = Rect(
                origin: outline.minimum - Point(x: 0, y: PhoneMetrics(sketch, of: diagram.nodes[index]).top), size: size
            )
        }
        var places: [Rect] = []
        var flaws: [String] = []
        for case .text(let block, let top, let alignment, let ink) in groups.flatMap(\.marks) where !block.isEmpty {
            // A step's number sits on a corner.
            guard ink != .page || Int(block.lines[0]) == nil else { continue }
            let place = Rect(origin: top - Point(x: alignment == .center ? block.width / 2 : 0, y: 0), size: block.size)
            if !card.holds(place.minimum) || !card.holds(place.maximum) {
                flaws.append("\(block.lines) leaves its card")
            }
            if places.contains(where: place.grown(by: -0.1).meets) { flaws.append("\(block.lines) overlaps") }
            places.append(place)
        }
        return flaws
    }
}

extension Rect {
    fileprivate func meets(_ other: Rect) -> Bool {
        minimum.x <= other.maximum.x && other.minimum.x <= maximum.x && minimum.y <= other.maximum.y
            && other.minimum.y <= maximum.y
    }

    fileprivate func holds(_ point: Point) -> Bool { meets(Rect(origin: point, size: .zero)) }
}

extension Curve {
    /// The bounds of each short piece. A map's lines are level or upright between their corners.
    fileprivate var stretches: [Rect] {
        let points = samples(steps: 3)
        return zip(points, points.dropFirst()).map { start, end in
            var bounds = Rect(origin: start, size: .zero)
            bounds.include(end)
            return bounds
        }
    }
}
