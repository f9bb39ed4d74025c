import GraphvizKit

/// One thing to draw. SVG, PNG and PDF are all written from the same marks.
enum DrawingMark: Sendable {
    case box(Rect, radius: Double, fill: Ink?, stroke: Stroke?)
    case curve(Curve, fill: Ink?, stroke: Stroke?)
    /// `top` is above the first line, at its start or its middle.
    case text(TextBlock, top: Point, alignment: Canvas.Alignment, ink: Ink)
    case image(Thumbnail, Rect)
}

struct Stroke: Sendable {
    var ink: Ink
    var width: Double = 1
    /// The lengths of a dash and of the gap after it. Dashes of no length are dots.
    var dashes: (on: Double, off: Double)?
}

/// The marks of one element, which SVG keeps together.
struct MarkGroup: Sendable {
    var id: String?
    var classes: [String]
    var tooltip: String = ""
    var marks: [DrawingMark]
}

extension TextBlock {
    /// The distance from the top of the block to a line's baseline.
    func baseline(ofLine index: Int) -> Double { (Double(index) + 0.5) * font.lineHeight + 0.35 * font.size }

    func centered(at center: Point, ink: Ink) -> DrawingMark {
        .text(self, top: center - Point(x: 0, y: height / 2), alignment: .center, ink: ink)
    }
}
