import GraphvizKit

/// Why there is no picture. The description is one line that says what to do.
public enum RenderError: Error, Hashable, Sendable, CustomStringConvertible {
    /// `focus` is not a coordinator of the graph.
    case unknownCoordinator(NodeID)
    case tooManyScreens(count: Int, limit: Int)
    /// One box, or a view that has no boxes, holds more nodes and lines than Graphviz lays out in reasonable time.
    case tooCrowded(name: String, count: Int, limit: Int)
    /// `largestScale` is the scale at which the PNG would fit.
    case tooManyPixels(width: Double, height: Double, largestScale: Double)
    case invalidScale(Double)
    /// Graphviz reported an error, crashed, hung or lacks a plugin.
    case graphviz(String)

    init(_ error: GraphvizError) { self = .graphviz(error.description) }

    /// One line that names the cause.
    public var description: String {
        switch self {
        case .unknownCoordinator(let id): "there is no coordinator with the id '\(id)'"
        case .tooManyScreens(let count, let limit):
            "\(count) screens are more than the limit of \(limit) in one picture; "
                + "use --view tree, --focus or 'flowmap docs'"
        case .tooCrowded(let name, let count, let limit):
            "'\(name)' has \(count) nodes and stretches of line, more than the limit of \(limit) in one layout; "
                + "use --view tree, --focus, --format dot or 'flowmap docs'"
        case .tooManyPixels(let width, let height, let largest):
            "a PNG of \(width.decimal(places: 0)) × \(height.decimal(places: 0)) pixels is over the limit of "
                + "\(PictureLimits.pixels / 1_000_000) megapixels and \(PictureLimits.pixelsASide) pixels a side; "
                + "use --scale \(largest.decimal(places: 3)) or less, SVG or PDF, or --view tree or --focus"
        case .invalidScale(let scale): "the scale must be a number above 0, not \(scale.decimal(places: 3))"
        case .graphviz(let message): message
        }
    }
}
