import GraphvizKit

/// One view of a graph, ready to be laid out or written as text.
///
/// ```swift
/// import FlowDescription
/// import FlowRendering
///
/// let svg: [UInt8] = try Diagram(Graph(shop)).render(.svg)
/// ```
///
/// The same diagram always gives the same bytes, and any number of threads may draw at once.
public struct Diagram: Hashable, Sendable {
    /// What a diagram can be written as.
    public enum Format: String, CaseIterable, Sendable {
        case svg, png, pdf, dot, mermaid

        /// Whether the bytes are unfit for a terminal.
        package var isBinary: Bool { self == .png || self == .pdf }
    }

    /// What the picture shows, in a few sentences for those who cannot see it.
    public internal(set) var altText: String = ""
    /// How many screens are drawn.
    package var screenCount: Int {
        nodes.reduce(0) { count, node in
            count + node.rows.count(where: \.isLeaf)
                + (node.shape == .screen && !node.isStub || node.shape == .card && node.subject != nil ? 1 : 0)
        }
    }

    /// What its phones show.
    package var sketches: [Sketch] { nodes.compactMap(\.sketch) }

    var title: String
    var subtitle: String = ""
    /// That much of the app is missing. It shows even without a title.
    var caution: String = ""
    var showsTitle: Bool
    var direction: Direction
    /// Its nodes are cards, and its lines form a forest.
    var isMap: Bool = false
    /// Its screens are phones, and its other cards as narrow as those.
    var isStoryboard: Bool = false
    var packing: MapColumns.Packing = .page
    /// The most that a map may take, where it has to fit a page.
    var mapWidth: Double?
    /// Lines between groups form a forest, and those into one group all end at the same node.
    var groups: [Group] = []
    var nodes: [Node] = []
    var edges: [Edge] = []

    /// Empty, for a view to fill.
    init(about topology: Topology, options: Options) {
        title = options.focus.map(topology.name) ?? topology.graph.name
        caution = topology.graph.coverage?.caution ?? ""
        showsTitle = options.showsTitle
        direction = options.direction
    }

    /// A view of a graph that was declared, scanned or read from JSON.
    public init(_ graph: Graph, options: Options = Options()) throws(RenderError) {
        self = try Atlas(Topology(graph)).diagram(options)
    }

    /// The map of a graph, whatever `options.view` says.
    public init(mapOf graph: Graph, options: Options = Options()) throws(RenderError) {
        var options = options
        options.view = .map
        try self.init(graph, options: options)
    }

    /// Lays the diagram out where the format needs it, and writes it.
    ///
    /// For PNG, `scale` is the pixels for each point. Without one it is the picture's `defaultScale`.
    public func render(_ format: Format, theme: Theme = .light, scale: Double? = nil) throws(RenderError) -> [UInt8] {
        try render(format, theme: theme, scale: scale, engine: .inProcess)
    }

    package func render(_ format: Format, theme: Theme = .light, scale: Double? = nil, engine: GraphvizEngine)
        throws(RenderError) -> [UInt8]
    {
        switch format {
        case .dot: Array(dot(theme: theme).utf8)
        case .mermaid: Array(mermaid(theme: theme).utf8)
        case .svg: Array(try layOut(engine: engine).svg(theme: theme).utf8)
        case .png: try layOut(engine: engine).png(theme: theme, scale: scale, engine: engine)
        case .pdf: try layOut(engine: engine).pdf(theme: theme, engine: engine)
        }
    }

    /// Lays the diagram out once, for any number of themes and formats.
    public func layOut() throws(RenderError) -> Picture { try layOut(engine: .inProcess) }

    package func layOut(engine: GraphvizEngine) throws(RenderError) -> Picture {
        try Picture.layOut([self], engine: engine)[0].get()
    }

    /// The diagram as one Graphviz graph with a cluster for each coordinator. It needs no layout.
    public func dot(theme: Theme = .light) -> String { DOTWriter(diagram: self, theme: theme).source }

    /// The diagram as a Mermaid flowchart. It needs no layout.
    public func mermaid(theme: Theme = .light) -> String { MermaidWriter(diagram: self, theme: theme).source }

    mutating func add(_ group: Group) -> Int {
        groups.append(group)
        return groups.count - 1
    }

    mutating func add(_ node: Node) -> Int {
        nodes.append(node)
        return nodes.count - 1
    }
}
