import GraphvizKit

/// Packs panels as trees: each stands beside its parent, in the order of the parent's outlets, so no lines cross.
///
/// All of it is worked out as if the diagram ran from left to right.
struct Forest {
    /// The way from an outlet to its panel, in the parent's coordinates.
    struct Connector {
        var curve: Curve
        var labelFrame: Rect?
    }

    private static let gap: Double = 20

    private let panels: [Panel]
    private let plan: LayoutPlan
    private var contours: [Contour]
    /// From a panel's coordinates to its parent's, and in the end to the picture's.
    private var turnedOffsets: [Point]
    private var turnedSize: Point = .zero
    /// By the group that they lead to.
    private(set) var connectors: [Int: Connector] = [:]

    private var direction: Diagram.Direction { plan.diagram.direction }
    var size: Point { direction.turned(turnedSize) }

    init(panels: [Panel], plan: LayoutPlan) {
        self.panels = panels
        self.plan = plan
        contours = Array(repeating: Contour(), count: panels.count)
        turnedOffsets = Array(repeating: .zero, count: panels.count)
        let roots: [Int] = panels.indices.filter { panels[$0].inlet == nil }
        var parentsFirst = roots
        var next = 0
        while next < parentsFirst.count {
            parentsFirst += panels[parentsFirst[next]].outlets.map(\.group)
            next += 1
        }
        for group in parentsFirst.reversed() { placeChildren(of: group) }
        shelve(roots)
        for group in parentsFirst {
            for outlet in panels[group].outlets {
                turnedOffsets[outlet.group] = turnedOffsets[outlet.group] + turnedOffsets[group]
            }
        }
    }

    /// From a panel's coordinates to the picture's.
    func offset(of group: Int) -> Point { direction.turned(turnedOffsets[group]) }

    private func frame(of group: Int) -> Rect { direction.turned(panels[group].frame) }

    private func inlet(of group: Int) -> Point { direction.turned(panels[group].inlet?.start ?? .zero) }

    /// Above a line that runs to the right, and to the right of one that runs down.
    private func labelSpan(_ outlet: Panel.Outlet) -> Contour.Step {
        let size = outlet.edges.count == 1 ? direction.turned(plan.labelSize(of: outlet.edges[0])) : .zero
        let level = inlet(of: outlet.group).y
        return direction == .leftToRight
            ? Contour.Step(length: size.x, top: level - size.y, bottom: level)
            : Contour.Step(length: size.x, top: level, bottom: level + size.y)
    }

    private mutating func placeChildren(of group: Int) {
        let own = frame(of: group)
        let body = Contour.Step(length: own.size.x, top: own.minimum.y, bottom: own.maximum.y)
        let outlets = panels[group].outlets
        guard !outlets.isEmpty else {
            contours[group] = Contour([body])
            return
        }

        let approach = max(outlets.map { labelSpan($0).length }.max() ?? 0, 12) + 16
        var children = Contour()
        var drops: [Double] = []
        for outlet in outlets {
            var label = labelSpan(outlet)
            label.length = approach
            let child = Contour([label] + contours[outlet.group].steps)
            let drop = children.clearance(for: child) + Self.gap
            children = children.union(child.lowered(by: drop))
            drops.append(drop)
        }
        // The middle line runs straight.
        let starts = outlets.map { direction.turned($0.point) }
        let levels = zip(outlets, drops).map { inlet(of: $0.group).y + $1 }
        let shift = starts[(starts.count - 1) / 2].y - levels[(starts.count - 1) / 2]
        let ends = levels.map { $0 + shift }
        let lanes = Self.lanes(rises: zip(starts, ends).map { $0.y - $1 })
        let firstLane = max(own.maximum.x + 14, (starts.map(\.x).max() ?? 0) + 8)
        let lastLane = firstLane + Double(lanes.max() ?? 0) * Panel.laneWidth

        for (position, outlet) in outlets.enumerated() {
            let offset = Point(
                x: lastLane + approach - frame(of: outlet.group).minimum.x, y: drops[position] + shift)
            turnedOffsets[outlet.group] = offset
            connect(outlet, lane: firstLane + Double(lanes[position]) * Panel.laneWidth, offset: offset)
        }
        let heights = starts.map(\.y) + ends
        let gutter = Contour.Step(
            length: lastLane - own.maximum.x, top: heights.min() ?? 0, bottom: heights.max() ?? 0)
        contours[group] = Contour([body, gutter] + children.lowered(by: shift).steps)
    }

    /// Among neighbours that turn the same way, the outermost turns first.
    private static func lanes(rises: [Double]) -> [Int] {
        var lanes = Array(repeating: 0, count: rises.count)
        for index in rises.indices.dropFirst() where rises[index] > 0.01 && rises[index - 1] > 0.01 {
            lanes[index] = lanes[index - 1] + 1
        }
        for index in rises.indices.dropLast().reversed() where rises[index] < -0.01 && rises[index + 1] < -0.01 {
            lanes[index] = lanes[index + 1] + 1
        }
        return lanes
    }

    private mutating func connect(_ outlet: Panel.Outlet, lane: Double, offset: Point) {
        let start = direction.turned(outlet.point)
        let end = inlet(of: outlet.group) + offset
        let turns = abs(start.y - end.y) < 0.01 ? [] : [Point(x: lane, y: start.y), Point(x: lane, y: end.y)]
        let label = labelSpan(outlet)
        let labelEnd = frame(of: outlet.group).minimum.x + offset.x - 6
        let labelFrame = Rect(
            minimum: Point(x: labelEnd - label.length, y: label.top + offset.y),
            maximum: Point(x: labelEnd, y: label.bottom + offset.y))
        connectors[outlet.group] = Connector(
            curve: Curve(through: [start] + turns + [end], radius: 12).map(direction.turned),
            labelFrame: label.length > 0 ? direction.turned(labelFrame) : nil)
    }

    /// Trees that nothing joins go into rows, which are as long as the longest tree or make a square below the first.
    private mutating func shelve(_ roots: [Int]) {
        let sizes = roots.map { Point(x: contours[$0].length, y: contours[$0].bottom - contours[$0].top) }
        let area = sizes.dropFirst().reduce(0) { $0 + ($1.x + Self.gap) * ($1.y + Self.gap) }
        let rowLength = max(sizes.map(\.x).max() ?? 0, area.squareRoot() * 1.2)
        var place: Point = .zero
        for (root, size) in zip(roots, sizes) {
            if place.x > 0 && place.x + size.x > rowLength { place = Point(x: 0, y: turnedSize.y + 1.5 * Self.gap) }
            turnedOffsets[root] = place - Point(x: frame(of: root).minimum.x, y: contours[root].top)
            turnedSize = Point(x: max(turnedSize.x, place.x + size.x), y: max(turnedSize.y, place.y + size.y))
            place.x += size.x + 1.5 * Self.gap
        }
    }
}
