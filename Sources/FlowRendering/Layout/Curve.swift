import GraphvizKit

/// Cubic Bézier segments, end to end.
struct Curve: Hashable, Sendable {
    /// A start, then three points for each segment. Never empty.
    private(set) var points: [Point]

    var start: Point { points[0] }
    var end: Point { points[points.count - 1] }
    var reversed: Curve { Curve(unchecked: points.reversed()) }

    private init(unchecked points: [Point]) { self.points = points }

    init(from start: Point) { points = [start] }

    init?(bezier points: [Point]) {
        guard points.count >= 4, points.count % 3 == 1 else { return nil }
        self.points = points
    }

    /// Straight lines, with the corners between them rounded.
    init(through corners: [Point], radius: Double = 0) {
        self.init(from: corners.first ?? .zero)
        for index in corners.indices.dropFirst() {
            let corner = corners[index]
            let before = corners[index - 1] - corner
            let after = index + 1 < corners.count ? corners[index + 1] - corner : .zero
            // A line at either end has only one corner to share its length with.
            let reach = min(
                radius, before.length / (index == 1 ? 1 : 2), after.length / (index == corners.count - 2 ? 1 : 2))
            guard reach > 0 else {
                addLine(to: corner)
                continue
            }
            addLine(to: corner + before * (reach / before.length))
            addTurn(around: corner, to: corner + after * (reach / after.length))
        }
    }

    /// The outline of a rectangle with rounded corners.
    init(around rect: Rect, radius: Double) {
        let (low, high) = (rect.minimum, rect.maximum)
        let top = Point(x: rect.center.x, y: low.y)
        self.init(
            through: [top, Point(x: high.x, y: low.y), high, Point(x: low.x, y: high.y), low, top], radius: radius)
    }

    mutating func addLine(to point: Point) {
        if point != end { points += [end, point, point] }
    }

    /// Close to a quarter of an ellipse.
    mutating func addTurn(around corner: Point, to point: Point) {
        points += [end + (corner - end) * 0.5523, point + (corner - point) * 0.5523, point]
    }

    mutating func append(_ other: Curve) {
        addLine(to: other.start)
        points += other.points.dropFirst()
    }

    func map(_ transform: (Point) -> Point) -> Curve { Curve(unchecked: points.map(transform)) }

    /// Moves the end, and the last stretch with it.
    mutating func moveEnd(to point: Point) {
        let offset = point - end
        for index in points.indices.dropFirst().suffix(2) { points[index] = points[index] + offset }
    }

    /// Points along the curve: `steps` for each segment whose four control points are of interest.
    func samples(steps: Int, where isOfInterest: (ArraySlice<Point>) -> Bool = { _ in true }) -> [Point] {
        [start]
            + stride(from: 0, to: points.count - 1, by: 3).filter { isOfInterest(points[$0...$0 + 3]) }.flatMap {
                first in
                (1...steps).map { part(from: first, upTo: Double($0) / Double(steps)).end }
            }
    }

    /// The curve up to where it is `distance` from its end, which leaves room for an arrowhead.
    func shortened(by distance: Double) -> Curve {
        guard
            let first = stride(from: points.count - 4, through: 0, by: -3).first(where: {
                (points[$0] - end).length > distance
            })
        else { return Curve(from: start) }
        var (low, high): (Double, Double) = (0, 1)
        for _ in 0..<16 {
            let middle = (low + high) / 2
            if (part(from: first, upTo: middle).end - end).length > distance { low = middle } else { high = middle }
        }
        let last = part(from: first, upTo: low)
        return Curve(unchecked: points[...first] + [last.first, last.second, last.end])
    }

    /// De Casteljau's construction.
    private func part(from first: Int, upTo fraction: Double) -> (first: Point, second: Point, end: Point) {
        func between(_ from: Point, _ to: Point) -> Point { from + (to - from) * fraction }
        let near = between(points[first], points[first + 1])
        let middle = between(points[first + 1], points[first + 2])
        let far = between(points[first + 2], points[first + 3])
        return (near, between(near, middle), between(between(near, middle), between(middle, far)))
    }
}
