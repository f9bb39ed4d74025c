import FlowSupport
import GraphvizKit

/// Where every part of a diagram is. The lists match the diagram's own.
struct Layout: Sendable {
    private(set) var size: Point
    private(set) var groupFrames: [Rect] = []
    private(set) var nodeFrames: [Rect]
    private(set) var curves: [Curve]
    private(set) var labelFrames: [Rect?]

    /// One without boxes and labels.
    init(size: Point, nodeFrames: [Rect], curves: [Curve]) {
        (self.size, self.nodeFrames, self.curves) = (size, nodeFrames, curves)
        labelFrames = Array(repeating: nil, count: curves.count)
    }

    /// `outcomes` answer the plan's jobs.
    init(_ plan: LayoutPlan, outcomes: ArraySlice<GraphvizEngine.Outcome>) throws(GraphvizError) {
        var remaining = outcomes
        var layouts: [(group: Int, bytes: [UInt8]?)] = []
        for (group, part) in plan.parts.enumerated() {
            layouts.append((group, part.isTrivial ? nil : try remaining.popFirst()?.get()))
        }
        let panels = Workers.map(layouts, inBatchesOf: 16) { group, bytes -> Panel? in
            let geometry = bytes.flatMap(GraphGeometry.init(bytes:))
            return plan.parts[group].isTrivial || geometry != nil
                ? Panel(group: group, plan: plan, geometry: geometry) : nil
        }.compactMap(\.self)
        guard panels.count == plan.parts.count else { throw .failed("it left a line out of the layout") }
        let forest = Forest(panels: panels, plan: plan)
        size = forest.size
        nodeFrames = Array(repeating: Rect(origin: .zero, size: .zero), count: plan.nodes.count)
        curves = Array(repeating: Curve(from: .zero), count: plan.labels.count)
        labelFrames = Array(repeating: nil, count: plan.labels.count)
        for (group, panel) in panels.enumerated() {
            let offset = forest.offset(of: group)
            groupFrames.append(panel.frame.moved(by: offset))
            for (node, frame) in panel.nodeFrames { nodeFrames[node] = frame.moved(by: offset) }
            for (edge, frame) in panel.labelFrames { labelFrames[edge] = frame.moved(by: offset) }
            for (edge, curve) in panel.curves { curves[edge] = curve.map { $0 + offset } }
            for outlet in panel.outlets {
                guard let connector = forest.connectors[outlet.group],
                    let inlet = panels[outlet.group].inlet
                else { continue }
                var rest = connector.curve.map { $0 + offset }
                rest.append(inlet.map { $0 + forest.offset(of: outlet.group) })
                for edge in outlet.edges { curves[edge].append(rest) }
                if let frame = connector.labelFrame { labelFrames[outlet.edges[0]] = frame.moved(by: offset) }
            }
        }
    }
}
