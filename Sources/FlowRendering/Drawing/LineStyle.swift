import GraphvizKit

/// How a line and its label look.
struct LineStyle {
    let line: Line
    var emphasis: Diagram.Emphasis = .normal
    var guessed: Bool = false
    var hue: Hue?

    private var isFaint: Bool { emphasis == .faded || guessed }
    var ink: Ink {
        (emphasis.hue ?? (isFaint ? nil : hue)).map { .tint($0, guessed ? .medium : .full) }
            ?? (isFaint ? .faint : .line)
    }
    var labelInk: Ink { emphasis.hue.map { .tint($0, .full) } ?? (isFaint ? .faint : .secondaryText) }
    var width: Double { line.width + (emphasis.hue == nil ? hue == nil ? 0 : 0.4 : emphasis.sign == nil ? 1.4 : 0.7) }

    func marks(along curve: Curve, isMutual: Bool = false) -> [DrawingMark] {
        var heads: [DrawingMark] = []
        // Drawn from the head, the dashes of lines that share their last stretch coincide.
        var shaft = add(line.head, to: curve, &heads).reversed
        if isMutual { shaft = add(.open, to: shaft, &heads) }
        let strokes =
            switch line.pattern {
            case .solid: [Stroke(ink: ink, width: width)]
            case .dashed: [Stroke(ink: ink, width: width, dashes: (5, 3.5 + width))]
            case .dotted: [Stroke(ink: ink, width: width, dashes: (0, 2.8 + width))]
            case .double: [Stroke(ink: ink, width: width + 2.2), Stroke(ink: .page, width: 1.6)]
            }
        if hue != nil {
            heads.append(.box(Rect(center: curve.start, size: Point(x: 7, y: 7)), radius: 3.5, fill: ink, stroke: nil))
        }
        return strokes.map { .curve(shaft, fill: nil, stroke: $0) } + heads
    }

    /// Gives what is left of the curve.
    private func add(_ head: Line.Head?, to curve: Curve, _ marks: inout [DrawingMark]) -> Curve {
        guard let head else { return curve }
        let length =
            (head == .twin || head == .diamond ? 12 : head == .hollow ? 9.5 : 8) + (width - line.width) * 2
        let shaft = curve.shortened(by: length + 1)
        let way = shaft.end - curve.end
        guard way.length > 0 else { return curve }
        let back = way * (1 / way.length)
        let side = Point(x: -back.y, y: back.x) * (3.2 + (width - line.width))
        let corners: [(along: Double, across: Double)] =
            switch head {
            case .filled, .hollow: [(0, 0), (1, 1), (1, -1)]
            case .twin: [(0, 0), (0.5, 1), (0.5, 0), (1, 1), (1, -1), (0.5, 0), (0.5, -1)]
            case .square: [(0.1, 1), (1, 1), (1, -1), (0.1, -1)]
            case .diamond: [(0, 0), (0.5, 1.1), (1, 0), (0.5, -1.1)]
            case .open: [(0.9, 1.2), (0, 0), (0.9, -1.2)]
            }
        let points = corners.map { curve.end + back * (1 + $0.along * length) + side * $0.across }
        guard head != .open else {
            marks.append(
                .curve(Curve(through: points), fill: nil, stroke: Stroke(ink: ink, width: width - line.width + 1.3)))
            return curve.shortened(by: line.pattern == .solid ? 1.5 : 5)
        }
        marks.append(
            .curve(Curve(through: points + [points[0]]), fill: head == .hollow ? .page : ink, stroke: Stroke(ink: ink)))
        return shaft
    }
}
