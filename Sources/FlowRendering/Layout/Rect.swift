import GraphvizKit

struct Rect: Hashable, Sendable {
    var minimum: Point
    var maximum: Point

    var size: Point { maximum - minimum }
    var center: Point { (minimum + maximum) * 0.5 }

    func moved(by offset: Point) -> Rect { Rect(minimum: minimum + offset, maximum: maximum + offset) }

    func grown(by margin: Double) -> Rect {
        Rect(minimum: minimum - Point(x: margin, y: margin), maximum: maximum + Point(x: margin, y: margin))
    }

    mutating func include(_ point: Point) {
        minimum = Point(x: min(minimum.x, point.x), y: min(minimum.y, point.y))
        maximum = Point(x: max(maximum.x, point.x), y: max(maximum.y, point.y))
    }

    mutating func include(_ other: Rect) {
        include(other.minimum)
        include(other.maximum)
    }

    /// The nearest point of the rectangle, once its corners are rounded.
    func nearestPoint(to point: Point, cornerRadius: Double) -> Point {
        let core = grown(by: -cornerRadius)
        let pivot = Point(
            x: min(max(point.x, core.minimum.x), core.maximum.x), y: min(max(point.y, core.minimum.y), core.maximum.y))
        let distance = (point - pivot).length
        return distance <= cornerRadius ? point : pivot + (point - pivot) * (cornerRadius / distance)
    }
}

extension Rect {
    init(center: Point, size: Point) { self.init(minimum: center - size * 0.5, maximum: center + size * 0.5) }

    init(origin: Point, size: Point) { self.init(minimum: origin, maximum: origin + size) }
}
