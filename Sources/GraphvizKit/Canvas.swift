import FlowSupport

/// Shapes, text and images at fixed positions, for Graphviz to draw as PNG or PDF. Colours are `#RRGGBB`.
package struct Canvas {
    package enum Alignment: Int {
        case leading = -1
        case center = 0
    }

    /// Pango rounds letter widths to whole pixels, so text is set larger and the page shrunk.
    private static let magnification: Double = 16

    private let size: Point
    private let background: String
    private var drawing: String = ""
    private var images: [(bytes: [UInt8], center: Point, size: Point)] = []

    package init(size: Point, background: String) {
        self.size = size
        self.background = background
    }

    /// `points` are a start, then three for each cubic Bézier segment.
    package mutating func curve(_ points: [Point], fill: String?, stroke: String?, width: Double) {
        add("c", stroke ?? "#00000000")
        add("S", "setlinewidth(\((width * Self.magnification).decimal()))")
        if let fill { add("C", fill) }
        drawing += "\(fill == nil ? "B" : "b") \(points.count) "
        for point in points { drawing += "\(position(point)) " }
    }

    package mutating func dot(at center: Point, radius: Double, color: String) {
        let size = (radius * Self.magnification).decimal()
        add("c", "#00000000")
        add("C", color)
        drawing += "E \(position(center)) \(size) \(size) "
    }

    /// `point` is on the baseline; `font` is a Pango description such as `Arial Bold`.
    package mutating func text(
        _ text: String, at point: Point, alignment: Alignment, font: String, size: Double, color: String
    ) {
        guard !text.allSatisfy(\.isWhitespace) else { return }
        // Graphviz raises text by a part of its size.
        let baseline = point + Point(x: 0, y: size * (Graphviz.majorVersion < 8 ? 0.2 : 0.05))
        let printable = String(String.UnicodeScalarView(text.unicodeScalars.lazy.map(\.printable)))
        add("c", color)
        add("F \((size * Self.magnification).decimal())", font)
        add("T \(position(baseline)) \(alignment.rawValue) 0", printable)
        // Newer versions leave backslashes out of the count, and would read on into the next operation.
        drawing += String(repeating: " ", count: printable.utf8.count { $0 == UInt8(ascii: "\\") })
    }

    /// A PNG or a JPEG, drawn over everything else.
    package mutating func image(_ bytes: [UInt8], center: Point, size: Point) { images.append((bytes, center, size)) }

    /// `scale` is in pixels, or for PDF in points, for each unit of the canvas.
    package func job(_ output: GraphvizJob.Output, scale: Double) -> GraphvizJob {
        let page = size * scale
        var graph = DOTGraph()
        graph.set(
            .graph,
            [
                ("pad", "0"), ("margin", "0"), ("dpi", "72"), ("bgcolor", "\(background)"), ("notranslate", "true"),
                ("bb", "0,0,\(position(Point(x: size.x, y: 0), separator: ","))"),
                ("size", "\((page.x / 72).decimal(places: 6)),\((page.y / 72).decimal(places: 6))!"),
            ])
        graph.set(.node, [("shape", "none"), ("label", ""), ("fixedsize", "true"), ("imagescale", "both")])
        graph.node("page", frame(center: size * 0.5, size: size))
        var files: [String: [UInt8]] = [:]
        for (index, image) in images.enumerated() {
            let name = ContentHash(image.bytes).description
            files[name] = image.bytes
            graph.node("i\(index)", frame(center: image.center, size: image.size) + [("image", "\(name)")])
        }
        let pixels = output == .png ? page.x * page.y : 0
        let cost = Int(pixels / 50_000) + drawing.utf8.count / 5000 + images.count * 500
        return GraphvizJob(output, dot: graph.source, drawing: drawing, images: files, cost: cost)
    }

    private func frame(center: Point, size: Point) -> DOTGraph.Attributes {
        let inches = size * (Self.magnification / 72)
        return [
            ("pos", "\(position(center, separator: ","))"), ("width", .number(inches.x)), ("height", .number(inches.y)),
        ]
    }

    private func position(_ point: Point, separator: String = " ") -> String {
        (point.x * Self.magnification).decimal(places: 0) + separator
            + ((size.y - point.y) * Self.magnification).decimal(places: 0)
    }

    private mutating func add(_ operation: String, _ text: String) {
        drawing += "\(operation) \(text.utf8.count) -\(text) "
    }
}
