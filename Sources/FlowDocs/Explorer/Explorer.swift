import FlowRendering
import FlowSupport
import GraphvizKit

/// The interactive explorer as one HTML file that needs no other, and no network.
///
/// ```swift
/// let html = try Explorer(graph).html()
/// ```
public struct Explorer: Sendable {
    private var context: PageContext

    /// An explorer of the graph. Nothing is laid out until `html()`.
    public init(_ graph: Graph, screenshots: Screenshots = Screenshots(), sourceLinks: SourceLinks? = nil) {
        context = PageContext(Topology(graph), findings: [], screenshots: screenshots, sourceLinks: sourceLinks)
    }

    /// With, for each of a scan's transitions, the calls that lead to it.
    package func explaining(_ calls: [[Finding.Note]]) -> Explorer {
        var explorer = self
        explorer.context.calls = calls
        return explorer
    }

    /// Lays out the map, the tree, each coordinator and, unless the app is large, the storyboard and the whole flow.
    public func html() throws(DocsError) -> String { try html(engine: .inProcess) }

    package func html(engine: GraphvizEngine) throws(DocsError) -> String {
        let illustrator = Illustrator(context.atlas, thumbnails: context.screenshots.thumbnails, engine: engine)
        let subjects = ExplorerData.subjects(of: context.graph)
        let diagrams = try Workers.tryMap(subjects, illustrator.diagram)
        let views = try illustrator.layOut(diagrams, of: subjects).enumerated().map {
            index, picture in
            ExplorerData.View(
                subject: subjects[index], diagram: diagrams[index],
                source: .inline(svg: picture.svg(theme: .cssVariables)))
        }
        let map = SiteMap(context.stated, format: .html, surroundings: Surroundings())
        let markup = ExplorerData(context, map: map, linksToPages: false).markup(views: views)
        return HTMLFrame.standalone(
            title: context.graph.name.visible, body: "\(markup)\n<script>\n\(WebAssets.explorerScript)</script>")
    }
}
