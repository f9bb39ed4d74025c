import GraphvizKit

/// A diagram that is measured, and waits for Graphviz.
enum Plan: Sendable {
    case boxes(LayoutPlan)
    case map(MapPlan)

    init(_ diagram: Diagram) throws(RenderError) {
        self = diagram.isMap ? .map(try MapPlan(diagram)) : .boxes(try LayoutPlan(diagram))
    }

    var jobs: [GraphvizJob] {
        switch self {
        case .boxes(let plan): plan.jobs
        case .map(let plan): plan.jobs
        }
    }

    /// `outcomes` answer the jobs.
    func picture(from outcomes: ArraySlice<GraphvizEngine.Outcome>) throws(GraphvizError) -> Picture {
        switch self {
        case .boxes(let plan):
            let layout = try Layout(plan, outcomes: outcomes)
            return Picture(diagram: plan.diagram, layout: layout, scene: Scene(plan, layout))
        case .map(let plan):
            let geometry = try outcomes.first?.get().geometry(ofAtLeast: plan.stacks.count)
            let layout = MapRouting(plan, geometry: geometry).layout
            return Picture(diagram: plan.diagram, layout: layout, scene: Scene(plan, layout))
        }
    }
}

extension [UInt8] {
    fileprivate func geometry(ofAtLeast count: Int) throws(GraphvizError) -> GraphGeometry {
        guard let geometry = GraphGeometry(bytes: self), geometry.nodeCenters.count >= count else {
            throw .failed("it left a card out of the layout")
        }
        return geometry
    }
}
