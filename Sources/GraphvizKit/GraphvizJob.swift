/// One call into Graphviz, as plain data that another process can carry out as well.
package struct GraphvizJob: Hashable, Sendable {
    package enum Output: String, Sendable {
        /// The layout of a graph without text, to be read as a `GraphGeometry`.
        case geometry
        case png, pdf
    }

    package var output: Output
    package var dot: String
    /// Operations in the xdot language, drawn behind the nodes.
    package var drawing: String
    /// The files that nodes name as their `image`.
    package var images: [String: [UInt8]]
    /// The work in nodes and edges, or what takes as long.
    package var cost: Int

    package init(_ output: Output, dot: String, drawing: String = "", images: [String: [UInt8]] = [:], cost: Int = 0) {
        self.output = output
        self.dot = dot
        self.drawing = drawing
        self.images = images
        self.cost = cost
    }
}
