import FlowSupport
import GraphvizKit

/// A diagram after its layout. Every theme and format shows the same arrangement.
///
/// ```swift
/// let picture = try Diagram(graph).layOut()
/// let (light, dark) = (picture.svg(), picture.svg(theme: .dark))
/// ```
public struct Picture: Sendable {
    /// The size of the smallest text, in the units of `width`.
    package static let smallestTextSize: Double = Font.small.size

    let diagram: Diagram
    let layout: Layout
    let scene: Scene

    /// In points, which are the SVG's pixels.
    public var width: Double { scene.size.x }
    /// In points, which are the SVG's pixels.
    public var height: Double { scene.size.y }

    /// 2, or less where a PNG would otherwise pass the limit on pixels.
    public var defaultScale: Double { min(2, max(largestScale, 0.5)) }

    private var largestScale: Double {
        let byArea = (Double(PictureLimits.pixels) / (width * height)).squareRoot()
        return (min(byArea, Double(PictureLimits.pixelsASide) / max(width, height)) * 1000).rounded(.down) / 1000
    }

    /// Hands the work of all diagrams to the engine at once, so that it can be spread over processes.
    package static func layOut(_ diagrams: [Diagram], engine: GraphvizEngine = .inProcess) -> [Result<
        Picture, RenderError
    >] {
        let plans = Workers.map(diagrams, inBatchesOf: 8) { diagram in
            Result { () throws(RenderError) in try Plan(diagram) }
        }
        let jobs = Workers.map(plans, inBatchesOf: 8) { (try? $0.get().jobs) ?? [] }
        var outcomes = engine.run(jobs.flatMap { $0 })[...]
        let answers = jobs.map { own in
            defer { outcomes = outcomes.dropFirst(own.count) }
            return outcomes.prefix(own.count)
        }
        return Workers.map(Array(zip(plans, answers)), inBatchesOf: 8) { plan, own in
            plan.flatMap { plan in
                Result { () throws(GraphvizError) in try plan.picture(from: own) }.mapError(RenderError.init)
            }
        }
    }

    /// A self-contained SVG with a size, a title, a description and tooltips.
    public func svg(theme: Theme = .light) -> String {
        SVGWriter(scene: scene, title: diagram.title, description: diagram.altText, theme: theme).source
    }

    /// A PNG with `scale` pixels for each point, or else `defaultScale`.
    public func png(theme: Theme = .light, scale: Double? = nil) throws(RenderError) -> [UInt8] {
        try png(theme: theme, scale: scale, engine: .inProcess)
    }

    /// One page whose text can be searched.
    public func pdf(theme: Theme = .light) throws(RenderError) -> [UInt8] { try pdf(theme: theme, engine: .inProcess) }

    package func png(theme: Theme, scale requested: Double?, engine: GraphvizEngine) throws(RenderError) -> [UInt8] {
        let scale = requested ?? defaultScale
        guard scale > 0, scale.isFinite else { throw .invalidScale(scale) }
        guard scale <= largestScale else {
            throw .tooManyPixels(width: width * scale, height: height * scale, largestScale: largestScale)
        }
        return try draw(.png, theme: theme, scale: max(scale, 1 / min(width, height)), engine: engine)
    }

    package func pdf(theme: Theme, engine: GraphvizEngine) throws(RenderError) -> [UInt8] {
        // Readers refuse a page of more than 200 inches.
        try draw(.pdf, theme: theme, scale: min(1, 14_400 / max(width, height)), engine: engine)
    }

    private func draw(_ output: GraphvizJob.Output, theme: Theme, scale: Double, engine: GraphvizEngine)
        throws(RenderError) -> [UInt8]
    {
        try engine.run([Canvas(scene, theme: theme).job(output, scale: scale)])[0].mapError(RenderError.init).get()
    }
}
