import GraphvizKit

/// Sets a map's columns side by side, with room between them for the lines.
///
/// The cards of a column are equally wide and keep the order of their rows, so no line crosses a card or another line.
struct MapRouting {
    static let laneWidth: Double = 5
    static let trunkWidth: Double = 7
    private static let departure: Double = 9
    /// The last stretch, which has the arrowhead.
    private static let approach: Double = 19

    private let plan: MapPlan
    /// By the card that they lead to.
    private let lines: [Int: Diagram.Edge]
    private var corners: [Int: [Point]] = [:]
    private var frames: [Rect]
    private var size: Point = .zero

    init(_ plan: MapPlan, geometry: GraphGeometry?) {
        self.plan = plan
        lines = Dictionary(plan.diagram.edges.map { ($0.to, $0) }) { first, _ in first }
        frames = plan.cards.map { Rect(origin: .zero, size: $0.size) }
        for (column, tops) in zip(plan.columns.stacks, plan.tops(from: geometry)) { add(column, at: tops) }
    }

    var layout: Layout {
        Layout(
            size: size, nodeFrames: frames,
            curves: plan.diagram.edges.map { Curve(through: corners[$0.to] ?? [], radius: 6) })
    }

    private mutating func add(_ column: [MapColumns.Stack], at tops: [Double]) {
        let ways = zip(column, tops).compactMap { stack, top in
            lines[stack.top].map { edge in
                (
                    card: edge.to, start: corners[edge.to]?.last ?? outlet(of: edge),
                    end: top + (stack.cards.isEmpty ? 0 : plan.cards[stack.top].inlet)
                )
            }
        }
        let (lanes, trunks) = (Self.lanes(of: ways.map { ($0.start.y, $0.end) }), trunks(of: column))
        let band = trunks.values.max().map { Self.approach + Double($0) * Self.trunkWidth }
        let firstLane = size.x + Self.departure
        let left =
            lanes.max().map {
                firstLane + Double($0) * Self.laneWidth + (band.map { $0 + Self.trunkWidth } ?? Self.approach)
            } ?? band ?? 0
        for (way, lane) in zip(ways, lanes) {
            let x = firstLane + Double(lane) * Self.laneWidth
            corners[way.card, default: [way.start]] += [
                Point(x: x, y: way.start.y), Point(x: x, y: way.end), Point(x: left, y: way.end),
            ]
        }
        for (stack, top) in zip(column, tops) {
            size.y = max(size.y, top)
            for card in stack.cards {
                frames[card] = frames[card].moved(by: Point(x: left, y: top + plan.offsets[card]))
                size = Point(x: frames[card].maximum.x, y: max(size.y, frames[card].maximum.y))
                guard card != stack.top, let edge = lines[card] else { continue }
                let x = left - Self.approach - Double(trunks[edge.from] ?? 0) * Self.trunkWidth
                let (start, end) = (outlet(of: edge).y, frames[card].minimum.y + plan.cards[card].inlet)
                corners[card] = [
                    Point(x: left, y: start), Point(x: x, y: start), Point(x: x, y: end), Point(x: left, y: end),
                ]
            }
        }
    }

    private func outlet(of edge: Diagram.Edge) -> Point {
        Point(x: frames[edge.from].maximum.x, y: frames[edge.from].minimum.y + plan.outlet(of: edge))
    }

    /// For each card with others below it, the lane on its left that the lines to them share.
    private func trunks(of column: [MapColumns.Stack]) -> [Int: Int] {
        var (trunks, outermost): ([Int: Int], [Int: Int]) = ([:], [:])
        for card in column.flatMap({ $0.cards.dropFirst().reversed() }) {
            guard let parent = lines[card]?.from else { continue }
            // A trunk ends at its last card, so only the trunks of earlier ones lie within it.
            let lane = trunks[parent].map { max($0, (outermost[card] ?? -1) + 1) } ?? 0
            (trunks[parent], outermost[parent]) = (lane, max(lane, outermost[parent] ?? 0, outermost[card] ?? 0))
        }
        return trunks
    }

    /// Among neighbours that turn the same way and pass each other, the outermost turns first.
    private static func lanes(of ways: [(start: Double, end: Double)]) -> [Int] {
        var lanes = ways.map { _ in 0 }
        for index in ways.indices.dropFirst() where ways[index].end < ways[index - 1].start + laneWidth {
            lanes[index] = lanes[index - 1] + 1
        }
        for index in ways.indices.dropLast().reversed() where ways[index].end > ways[index + 1].start - laneWidth {
            lanes[index] = lanes[index + 1] + 1
        }
        return lanes
    }
}
