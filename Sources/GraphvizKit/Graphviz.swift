import CGraphviz
import FlowSupport

/// The only calls into libgraphviz. It is not thread safe, so one lock serves the whole process.
package enum Graphviz {
    private typealias Context = OpaquePointer
    private typealias GraphPointer = UnsafeMutablePointer<Agraph_t>

    private struct State {
        var layoutContext: Context?
        var drawingContext: Context?
        /// An error after which the library's heap cannot be trusted.
        var lastingFailure: GraphvizError?
    }

    private static let state: Locked<State> = Locked(State())
    /// Filled by a callback that has no pointer of its own, and only under the lock.
    nonisolated(unsafe) private static var log: String = ""

    /// 2 for Graphviz 2.43.
    package static let majorVersion: Int = state.withLock { state in
        let version = context(for: .geometry, &state).flatMap(gvcVersion).map { String(cString: $0) } ?? ""
        return Int(version.prefix(while: \.isNumber)) ?? 0
    }

    package static func run(_ job: GraphvizJob) -> GraphvizEngine.Outcome {
        Result { () throws(GraphvizError) in
            let folder = job.images.isEmpty ? nil : try ImageFolder(job.images)
            defer { folder?.remove() }
            let dot = folder?.locateImages(in: job.dot) ?? job.dot
            return try state.withLock { state throws(GraphvizError) in try run(job, dot: dot, &state) }
        }
    }

    private static func context(for output: GraphvizJob.Output, _ state: inout State) -> Context? {
        agseterrf { piece in
            if let piece, Graphviz.log.utf8.count < 2000 { Graphviz.log += String(cString: piece) }
            return 0
        }
        if output == .geometry {
            state.layoutContext = state.layoutContext ?? flow_context_without_text()
            return state.layoutContext
        }
        state.drawingContext = state.drawingContext ?? gvContext()
        return state.drawingContext
    }

    private static func run(_ job: GraphvizJob, dot: String, _ state: inout State) throws(GraphvizError) -> [UInt8] {
        if let failure = state.lastingFailure { throw failure }
        let context = context(for: job.output, &state)
        log = ""
        agreseterrors()
        guard let graph = flow_parse(dot) else { throw failure(of: job, &state) }
        defer {
            gvFreeLayout(context, graph)
            agclose(graph)
        }
        if !job.drawing.isEmpty { flow_set_drawing(graph, job.drawing) }
        // A return code of 0 does not rule out an error.
        guard gvLayout(context, graph, job.output == .geometry ? "dot" : "nop2") == 0, !hasError else {
            throw failure(of: job, &state)
        }
        if job.output == .geometry { return geometry(of: graph).bytes }
        var count = 0
        let data = PDFDate.withFixedClock(job.output == .pdf) {
            flow_render(context, graph, "\(job.output.rawValue):cairo", &count)
        }
        defer { gvFreeRenderData(data) }
        guard count > 0, !hasError else { throw failure(of: job, &state) }
        let bytes = Array(UnsafeRawBufferPointer(start: data, count: count))
        return job.output == .pdf ? PDFDate.blanked(in: bytes) : bytes
    }

    private static var hasError: Bool { agerrors() >= Int32(AGERR.rawValue) }

    private static func failure(of job: GraphvizJob, _ state: inout State) -> GraphvizError {
        let words: [Substring] = log.split(whereSeparator: \.isWhitespace).filter { $0 != "Error:" }
        let message = words.prefix(40).joined(separator: " ")
        if words.contains("Layout") { return .missingPlugin(job.output == .geometry ? "dot_layout" : "neato_layout") }
        if words.contains("Format:") { return .missingPlugin("pango") }
        if words.contains("init_rank") { state.lastingFailure = .failed(message) }
        return .failed(message.isEmpty ? "it gave no reason" : message)
    }

    private static func geometry(of graph: GraphPointer) -> GraphGeometry {
        func flipped(_ point: pointf) -> Point { Point(x: point.x, y: -point.y) }
        var centers: [Point] = []
        var edges: [(sequence: Int, edge: GraphGeometry.Edge)] = []
        var nextNode = agfstnode(graph)
        while let node = nextNode {
            centers.append(flipped(flow_node_center(node)))
            var nextEdge = agfstout(graph, node)
            while let edge = nextEdge {
                let curve = flow_edge_curve(edge).map {
                    UnsafeBufferPointer(start: $0.pointee.list, count: Int($0.pointee.size)).map(flipped)
                }
                let label = flow_edge_label_center(edge).map { flipped($0.pointee) }
                edges.append((flow_edge_sequence(edge), GraphGeometry.Edge(curve: curve ?? [], labelCenter: label)))
                nextEdge = agnxtout(graph, edge)
            }
            nextNode = agnxtnode(graph, node)
        }
        return GraphGeometry(nodeCenters: centers, edges: edges.sorted { $0.sequence < $1.sequence }.map(\.edge))
    }
}
