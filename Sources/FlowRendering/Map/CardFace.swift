import GraphvizKit

/// A card after it is measured: a list of rows, or a phone.
enum CardFace: Sendable {
    case list(CardMetrics)
    case phone(PhoneMetrics)

    init(_ node: Diagram.Node, isNarrow: Bool) {
        self = node.sketch.map { .phone(PhoneMetrics($0, of: node)) } ?? .list(CardMetrics(node, isNarrow: isNarrow))
    }

    var size: Point {
        switch self {
        case .list(let metrics): metrics.size
        case .phone(let metrics): metrics.size
        }
    }

    /// The height at which the line from its parent ends.
    var inlet: Double {
        switch self {
        case .list: CardMetrics.inlet
        case .phone(let metrics): metrics.inlet
        }
    }

    /// The height at which a row's line leaves.
    func outlet(ofRow index: Int) -> Double {
        switch self {
        case .list(let metrics): metrics.rows[index].middle
        case .phone(let metrics): metrics.outlet(ofRow: index)
        }
    }

    mutating func widen(to width: Double) {
        switch self {
        case .list(var metrics):
            metrics.size.x = width
            self = .list(metrics)
        case .phone(var metrics):
            metrics.size.x = width
            self = .phone(metrics)
        }
    }

    /// Those of the card itself, and those of each row.
    func marks(of node: Diagram.Node, in frame: Rect) -> (card: [DrawingMark], rows: [[DrawingMark]]) {
        switch self {
        case .list(let metrics):
            let style = CardStyle(node: node)
            return (
                style.marks(in: frame, metrics: metrics),
                node.rows.indices.map { style.marks(ofRow: $0, in: frame, metrics: metrics) }
            )
        case .phone(let metrics): return PhoneStyle(node: node, metrics: metrics, frame: frame).marks
        }
    }
}
