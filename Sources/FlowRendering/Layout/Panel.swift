import GraphvizKit

/// One group after its layout, in coordinates of its own.
struct Panel {
    /// Where edges leave for another group.
    struct Outlet {
        let group: Int
        let edges: [Int]
        var point: Point
    }

    private static let padding: Double = 16
    /// Between lines that run side by side.
    static let laneWidth: Double = 9

    private(set) var frame: Rect = Rect(origin: .zero, size: .zero)
    private(set) var nodeFrames: [Int: Rect] = [:]
    /// Inner edges, and outgoing ones up to their outlet.
    private(set) var curves: [Int: Curve] = [:]
    private(set) var labelFrames: [Int: Rect] = [:]
    /// In the order in which they lie along the border.
    private(set) var outlets: [Outlet] = []
    /// From the border to the node at which edges from the parent end.
    private(set) var inlet: Curve?

    /// A trivial group has no geometry. `nil` where the geometry does not belong to the group.
    init?(group: Int, plan: LayoutPlan, geometry: GraphGeometry?) {
        let part = plan.parts[group]
        let direction = plan.diagram.direction
        if let geometry {
            guard read(geometry, part, plan) else { return nil }
        } else if let node = part.nodes.first {
            nodeFrames[node] = Rect(center: .zero, size: plan.nodes[node].size)
            outlets = part.outlets.map { Outlet(group: $0.group, edges: $0.edges, point: .zero) }
        }
        if !part.routesInlet, let entry = part.inletNode.flatMap({ nodeFrames[$0] }).map(direction.turned) {
            inlet = Curve(from: direction.turned(Point(x: entry.minimum.x, y: entry.center.y)))
        }
        if !outlets.isEmpty { tidyOutlets(plan) }
        outlets.sort { direction.turned($0.point).y < direction.turned($1.point).y }
        fitFrame(part, direction)
        if plan.diagram.groups[group].isBox { addBorder(heading: plan.headings[group].size, direction) }
    }

    private mutating func read(_ geometry: GraphGeometry, _ part: LayoutPlan.Part, _ plan: LayoutPlan) -> Bool {
        let edges = part.innerEdges + part.outlets.flatMap(\.edges)
        let inlets = part.routesInlet ? 1 : 0
        guard geometry.nodeCenters.count == part.nodes.count + part.outlets.count + inlets,
            geometry.edges.count == edges.count + inlets
        else { return false }
        for (node, center) in zip(part.nodes, geometry.nodeCenters) {
            nodeFrames[node] = Rect(center: center, size: plan.nodes[node].size)
        }
        outlets = zip(part.outlets, geometry.nodeCenters[part.nodes.count...]).map {
            Outlet(group: $0.group, edges: $0.edges, point: $1)
        }
        for (index, route) in zip(edges, geometry.edges) {
            let edge = plan.diagram.edges[index]
            guard let curve = Curve(bezier: route.curve) else { return false }
            let isAgainst = nodeFrames[edge.to] != nil && part.ranking[edge.from] > part.ranking[edge.to]
            let backwards = touching(edge.from, isAgainst ? curve : curve.reversed, plan)
            curves[index] = touching(edge.to, backwards.reversed, plan)
            if let center = route.labelCenter, !plan.labels[index].isEmpty {
                labelFrames[index] = snug(
                    Rect(center: center, size: plan.labels[index].size), to: curve, plan.diagram.direction)
            }
        }
        for outlet in outlets {
            for edge in outlet.edges { curves[edge]?.moveEnd(to: outlet.point) }
        }
        if let entry = part.inletNode, part.routesInlet, let route = geometry.edges.last {
            inlet = Curve(bezier: route.curve).map { touching(entry, $0, plan) }
        }
        return (inlet == nil) == (inlets == 0)
    }

    /// Graphviz ends a curve at a node's rectangle, which leaves a gap at a rounded corner.
    private func touching(_ node: Int, _ curve: Curve, _ plan: LayoutPlan) -> Curve {
        guard let frame = nodeFrames[node] else { return curve }
        var closed = curve
        closed.moveEnd(to: frame.nearestPoint(to: curve.end, cornerRadius: plan.nodes[node].cornerRadius))
        return closed
    }

    private mutating func tidyOutlets(_ plan: LayoutPlan) {
        let diagram = plan.diagram
        let direction = diagram.direction
        func edge(_ position: Int) -> Diagram.Edge { diagram.edges[outlets[position].edges[0]] }
        func level(_ position: Int) -> Double { direction.turned(outlets[position].point).y }
        let passing: [Rect] = curves.lazy.filter {
            diagram.nodes[diagram.edges[$0.key].from].group == diagram.nodes[diagram.edges[$0.key].to].group
        }
        .flatMap { $0.value.samples(steps: 8) }.map { Rect(origin: $0, size: .zero) }
        let obstacles = (passing + nodeFrames.values + labelFrames.values).map(direction.turned)
        let lone: [Int] = outlets.indices.filter { outlets[$0].edges.count == 1 }
        let levels = outlets.indices.map(level).sorted()
        for (source, positions) in Dictionary(grouping: lone, by: { edge($0).from }) {
            // Routes from one node are interchangeable, so the first tab can have the first of them.
            let tabs = positions.filter { edge($0).tabNumber != nil }
            let routes: [(point: Point, curve: Curve?)] = tabs.sorted { level($0) < level($1) }
                .map { (outlets[$0].point, curves[outlets[$0].edges[0]]) }
            for (position, route) in zip(tabs, routes) {
                (outlets[position].point, curves[outlets[position].edges[0]]) = route
            }
            // With nothing in the way, lines leave straight and side by side.
            guard let frame = nodeFrames[source].map(direction.turned) else {
                continue
            }
            let span = positions.map(level) + [frame.minimum.y + 6, frame.maximum.y - 6]
            let (top, bottom) = (span.min() ?? 0, span.max() ?? 0)
            guard levels.count(where: { $0 >= top && $0 <= bottom }) == positions.count,
                !obstacles.contains(where: {
                    $0.maximum.x > frame.maximum.x + 1 && $0.maximum.y > frame.minimum.y
                        && $0.minimum.y < frame.maximum.y
                })
            else { continue }
            for (lane, position) in positions.sorted(by: { level($0) < level($1) }).enumerated() {
                let y = frame.center.y + (Double(lane) - Double(positions.count - 1) / 2) * Self.laneWidth
                outlets[position].point = direction.turned(Point(x: frame.maximum.x, y: y))
                curves[outlets[position].edges[0]] = Curve(from: outlets[position].point)
            }
        }
    }

    /// Slides a label up to its own line, so that it is not taken for a neighbour's.
    private func snug(_ label: Rect, to curve: Curve, _ direction: Diagram.Direction) -> Rect {
        let frame = direction.turned(label)
        let (start, end) = (frame.minimum.x - 2, frame.maximum.x + 2)
        let near = curve.map(direction.turned).samples(steps: 24) {
            $0.contains { $0.x >= start } && $0.contains { $0.x <= end }
        }
        let beside = near.filter { $0.x >= start && $0.x <= end }.map(\.y)
        guard let top = beside.min(), let bottom = beside.max() else { return label }
        let shift = direction == .leftToRight ? top - 2.5 - frame.maximum.y : bottom + 5 - frame.minimum.y
        // Away from its line, it would soon be in a neighbour's room.
        let bounded = direction == .leftToRight ? max(shift, -5) : min(shift, 5)
        return abs(shift) < 14 ? label.moved(by: direction.turned(Point(x: 0, y: bounded))) : label
    }

    private mutating func fitFrame(_ part: LayoutPlan.Part, _ direction: Diagram.Direction) {
        frame = part.nodes.first.flatMap { nodeFrames[$0] } ?? frame
        for other in [nodeFrames.values, labelFrames.values].joined() { frame.include(other) }
        for point in part.innerEdges.compactMap({ curves[$0] }).flatMap({ $0.samples(steps: 4) }) {
            frame.include(point)
        }
        // Lines to the border stretch the frame sideways only.
        let middle = direction.turned(frame.center).x
        let crossing = outlets.flatMap(\.edges).map { curves[$0] } + [inlet]
        for point in crossing.compactMap({ $0 }).flatMap({ $0.samples(steps: 4) }) {
            frame.include(direction.turned(Point(x: middle, y: direction.turned(point).y)))
        }
    }

    private mutating func addBorder(heading: Point, _ direction: Diagram.Direction) {
        frame = frame.grown(by: Self.padding)
        frame.minimum.y -= heading.y + 6
        frame.maximum.x = max(frame.maximum.x, frame.minimum.x + heading.x + 2 * Self.padding)
        // From above, the way in passes beside the heading.
        if direction == .topToBottom, let inlet {
            frame.minimum.x = min(frame.minimum.x, inlet.start.x - heading.x - Self.padding - 10)
        }
    }
}
