import GraphvizKit

/// Where every part of a diagram is. The lists match the diagram's own.
struct Layout: Sendable {
    private(set) var size: Point
    private(set) var groupFrames: [Rect] = []
    private(set) var nodeFrames: [Rect]
    private(set) var curves: [Curve]
    private(set) var labelFrames: [Rect?]

    /// `outcomes` answer the plan's jobs.
    init(_ plan: LayoutPlan, outcomes: ArraySlice<GraphvizEngine.Outcome>) throws(GraphvizError) {
        var remaining: ArraySlice<GraphvizEngine.Outcome> = outcomes
        var panels: [Panel] = []
        for (group, part) in plan.parts.enumerated() {
            let bytes: [UInt8]? = part.isTrivial ? nil : try remaining.popFirst()?.get()
            let geometry: GraphGeometry? = bytes.flatMap(GraphGeometry.init(bytes:))
            guard part.isTrivial || geometry != nil,
                let panel: Panel = Panel(group: group, plan: plan, geometry: geometry)
            else { throw .failed("it left a line out of the layout") }
            panels.append(panel)
        }
        let forest: Forest = Forest(panels: panels, plan: plan)
        size = forest.size
        nodeFrames = Array(repeating: Rect(origin: .zero, size: .zero), count: plan.nodes.count)
        curves = Array(repeating: Curve(from: .zero), count: plan.labels.count)
        labelFrames = Array(repeating: nil, count: plan.labels.count)
        for (group, panel) in panels.enumerated() {
            let offset: Point = forest.offset(of: group)
            groupFrames.append(panel.frame.moved(by: offset))
            for (node, frame) in panel.nodeFrames { nodeFrames[node] = frame.moved(by: offset) }
            for (edge, frame) in panel.labelFrames { labelFrames[edge] = frame.moved(by: offset) }
            for (edge, curve) in panel.curves { curves[edge] = curve.map { $0 + offset } }
            for outlet in panel.outlets {
                guard let connector: Forest.Connector = forest.connectors[outlet.group],
                    let inlet: Curve = panels[outlet.group].inlet
                else { continue }
                var rest: Curve = connector.curve.map { $0 + offset }
                rest.append(inlet.map { $0 + forest.offset(of: outlet.group) })
                for edge in outlet.edges { curves[edge].append(rest) }
                if let frame: Rect = connector.labelFrame { labelFrames[outlet.edges[0]] = frame.moved(by: offset) }
            }
        }
    }
}
