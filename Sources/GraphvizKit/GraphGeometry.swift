/// Where a layout put the nodes and edges of a graph, in points and in the order of their declaration.
package struct GraphGeometry: Hashable, Sendable {
    package struct Edge: Hashable, Sendable {
        /// A start, then three points for each cubic Bézier segment.
        package var curve: [Point] = []
        package var labelCenter: Point?
    }

    package var nodeCenters: [Point] = []
    package var edges: [Edge] = []
}

extension GraphGeometry {
    /// Lists of points, each after its count.
    var bytes: [UInt8] {
        var numbers: [Double] = []
        for points in [nodeCenters] + edges.flatMap({ [$0.curve, $0.labelCenter.map { [$0] } ?? []] }) {
            numbers.append(Double(points.count))
            for point in points { numbers += [point.x, point.y] }
        }
        return numbers.withUnsafeBytes { Array($0) }
    }

    package init?(bytes: [UInt8]) {
        let numbers = bytes.withUnsafeBytes { buffer in
            (0..<buffer.count / 8).map { buffer.loadUnaligned(fromByteOffset: $0 * 8, as: Double.self) }
        }
        guard numbers.allSatisfy(\.isFinite) else { return nil }
        var lists: [[Point]] = []
        var offset = 0
        while offset < numbers.count {
            guard let count = Int(exactly: numbers[offset]), count >= 0, count <= (numbers.count - offset - 1) / 2
            else { return nil }
            lists.append((0..<count).map { Point(x: numbers[offset + 2 * $0 + 1], y: numbers[offset + 2 * $0 + 2]) })
            offset += 1 + 2 * count
        }
        guard !lists.count.isMultiple(of: 2) else { return nil }
        nodeCenters = lists[0]
        edges = stride(from: 1, to: lists.count, by: 2).map { Edge(curve: lists[$0], labelCenter: lists[$0 + 1].first) }
    }
}
