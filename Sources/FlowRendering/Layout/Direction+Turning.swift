import GraphvizKit

extension Diagram.Direction {
    /// Swaps the axes of a diagram that runs downwards, and back, so that one routine places both kinds.
    func turned(_ point: Point) -> Point { self == .leftToRight ? point : Point(x: point.y, y: point.x) }

    func turned(_ rect: Rect) -> Rect { Rect(minimum: turned(rect.minimum), maximum: turned(rect.maximum)) }
}
