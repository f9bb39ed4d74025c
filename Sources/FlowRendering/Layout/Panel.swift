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
        let part: LayoutPlan.Part = plan.parts[group]
        let direction: Diagram.Direction = plan.diagram.direction
        if let geometry {
            guard read(geometry, part, plan) else { return nil }
            putTabsInOrder(plan.diagram)
        } else if let node: Int = part.nodes.first {
            placeAlone(node, part, plan)
        }
        outlets.sort { direction.turned($0.point).y < direction.turned($1.point).y }
        fitFrame(part, direction)
        if plan.diagram.groups[group].isBox { addBorder(heading: plan.headings[group].size, direction) }
    }

    private mutating func placeAlone(_ node: Int, _ part: LayoutPlan.Part, _ plan: LayoutPlan) {
        let direction: Diagram.Direction = plan.diagram.direction
        let spread: Double = Double(max(part.outlets.count - 1, 0)) * Self.laneWidth
        var size: Point = direction.turned(plan.nodes[node].size)
        size.y = max(size.y, spread + 2 * plan.nodes[node].cornerRadius)
        nodeFrames[node] = Rect(center: .zero, size: direction.turned(size))
        if part.inletNode != nil { inlet = Curve(from: direction.turned(Point(x: -size.x / 2, y: 0))) }
        for (position, outlet) in part.outlets.enumerated() {
            let point: Point = direction.turned(Point(x: size.x / 2, y: Double(position) * Self.laneWidth - spread / 2))
            outlets.append(Outlet(group: outlet.group, edges: outlet.edges, point: point))
            curves[outlet.edges[0]] = Curve(from: point)
        }
    }

    private mutating func read(_ geometry: GraphGeometry, _ part: LayoutPlan.Part, _ plan: LayoutPlan) -> Bool {
        let edges: [Int] = part.innerEdges + part.outlets.flatMap(\.edges)
        let inlets: Int = part.inletNode == nil ? 0 : 1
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
            let edge: Diagram.Edge = plan.diagram.edges[index]
            guard let curve: Curve = Curve(bezier: route.curve) else { return false }
            let backwards: Curve = touching(edge.from, edge.isBackwards ? curve : curve.reversed, plan)
            curves[index] = touching(edge.to, backwards.reversed, plan)
            if let center: Point = route.labelCenter, !plan.labels[index].isEmpty {
                labelFrames[index] = Rect(center: center, size: plan.labels[index].size)
            }
        }
        for outlet in outlets {
            for edge in outlet.edges { curves[edge]?.moveEnd(to: outlet.point) }
        }
        if let entry: Int = part.inletNode, let route: GraphGeometry.Edge = geometry.edges.last {
            inlet = Curve(bezier: route.curve).map { touching(entry, $0, plan) }
        }
        return (inlet == nil) == (inlets == 0)
    }

    /// Graphviz ends a curve at a node's rectangle, which leaves a gap at a rounded corner.
    private func touching(_ node: Int, _ curve: Curve, _ plan: LayoutPlan) -> Curve {
        guard let frame: Rect = nodeFrames[node] else { return curve }
        var closed: Curve = curve
        closed.moveEnd(to: frame.nearestPoint(to: curve.end, cornerRadius: plan.nodes[node].cornerRadius))
        return closed
    }

    /// Routes from one node are interchangeable, so the first tab can have the first of them.
    private mutating func putTabsInOrder(_ diagram: Diagram) {
        func edge(_ position: Int) -> Diagram.Edge { diagram.edges[outlets[position].edges[0]] }
        let tabs: [Int] = outlets.indices.filter { outlets[$0].edges.count == 1 && edge($0).tabNumber != nil }
        for positions in Dictionary(grouping: tabs, by: { edge($0).from }).values {
            let routes: [(point: Point, curve: Curve?)] = positions.map {
                (outlets[$0].point, curves[outlets[$0].edges[0]])
            }
            .sorted { diagram.direction.turned($0.point).y < diagram.direction.turned($1.point).y }
            for (position, route) in zip(positions, routes) {
                outlets[position].point = route.point
                curves[outlets[position].edges[0]] = route.curve
            }
        }
    }

    private mutating func fitFrame(_ part: LayoutPlan.Part, _ direction: Diagram.Direction) {
        frame = part.nodes.first.flatMap { nodeFrames[$0] } ?? frame
        for other in [nodeFrames.values, labelFrames.values].joined() { frame.include(other) }
        for point in part.innerEdges.compactMap({ curves[$0] }).flatMap({ $0.samples(steps: 4) }) {
            frame.include(point)
        }
        // Lines to the border stretch the frame sideways only.
        let middle: Double = direction.turned(frame.center).x
        let crossing: [Curve?] = outlets.flatMap(\.edges).map { curves[$0] } + [inlet]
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
