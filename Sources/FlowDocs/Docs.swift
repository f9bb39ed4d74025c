import FlowRendering
import FlowSupport
import GraphvizKit

/// An app's architecture docs: the map, a page for each screen and coordinator, and indexes of screens, deep links and findings.
///
/// ```swift
/// try Docs(graph, options: Docs.Options(format: .html)).write(to: "site")
/// ```
public struct Docs: Sendable {
    /// What goes into the docs besides the graph.
    public struct Options: Sendable {
        /// `nil` keeps the format that the folder has; a new one gets DocC inside a `.docc` catalog, else Markdown.
        public var format: DocsFormat?
        /// The images to show as thumbnails.
        public var screenshots: Screenshots
        /// Where each fact's line is on the web; `nil` links to none.
        public var sourceLinks: SourceLinks?
        /// Says that a DocC catalog belongs to a module, where neither its pages nor its place show that.
        public var joinsModule: Bool

        /// With no arguments, the folder keeps its format, and there are no screenshots or links.
        public init(
            format: DocsFormat? = nil, screenshots: Screenshots = Screenshots(), sourceLinks: SourceLinks? = nil,
            joinsModule: Bool = false
        ) {
            self.format = format
            self.screenshots = screenshots
            self.sourceLinks = sourceLinks
            self.joinsModule = joinsModule
        }
    }

    /// What a run did. Paths are relative to the folder.
    public struct Report: Sendable {
        /// The files that were new or had changed.
        public internal(set) var written: [String] = []
        /// The files of earlier runs that are no longer needed.
        public internal(set) var removed: [String] = []
        /// How many files were current already.
        public internal(set) var unchanged: Int = 0
        /// What the user should hear of, such as an edited page that was set aside.
        public internal(set) var warnings: [String] = []
        /// The page at which a reader starts.
        public internal(set) var overview: String = ""
        /// The diagrams that were drawn, by the path of their file.
        package internal(set) var drawn: [(path: String, diagram: Diagram)] = []
    }

    /// A file that the next run would write or remove.
    public struct StaleFile: Hashable, Sendable {
        /// What is wrong with it.
        public enum Reason: String, Sendable {
            case missing
            case outdated = "out of date"
            case obsolete = "no longer part of the docs"
        }

        /// Relative to the folder.
        public let path: String
        /// Why a run would touch it.
        public let reason: Reason
    }

    private var context: PageContext
    private let options: Options

    /// - Parameters:
    ///   - graph: The app.
    ///   - findings: For the findings page; `nil` runs the rules with their defaults.
    ///   - options: The format, screenshots and links.
    public init(_ graph: Graph, findings: [Finding]? = nil, options: Options = Options()) {
        let topology = Topology(graph)
        self.init(topology, findings: findings ?? Checker().findings(in: topology), options: options)
    }

    /// `calls` has, for each of a scan's transitions, the calls that lead to it.
    package init(_ topology: Topology, findings: [Finding], options: Options, calls: [[Finding.Note]] = []) {
        self.options = options
        context = PageContext(
            topology, findings: findings, screenshots: options.screenshots, sourceLinks: options.sourceLinks)
        context.calls = calls
    }

    /// Writes what has changed, and removes what earlier runs wrote and is no longer needed. Other files stay as they are,
    /// and one that was edited is kept as `NAME.orig`.
    @discardableResult
    public func write(to path: String) throws(DocsError) -> Report { try write(to: path, engine: .inProcess) }

    /// `isForced` sets aside the files that are in the way, in place of refusing them.
    package func write(to path: String, engine: GraphvizEngine, isForced: Bool = false) throws(DocsError) -> Report {
        let folder = try OutputFolder(path)
        let map = map(for: folder)
        let site = try SiteBuilder(context, map: map, folder: folder, engine: engine, purpose: .write).build()
        let update = try FolderUpdate(of: folder, to: site, isForced: isForced)
        var report = try DocsError.wrapping(update.apply)
        (report.overview, report.drawn) = (map.path(of: .overview), site.drawn)
        return report
    }

    /// What `write(to:)` would change, by path. It compares pictures by what they show, so it needs no layout and gives
    /// the same answer with every version of Graphviz.
    public func staleFiles(in path: String) throws(DocsError) -> [StaleFile] {
        let folder = try OutputFolder(path)
        let site = try SiteBuilder(
            context, map: map(for: folder), folder: folder, engine: .inProcess, purpose: .check
        ).build()
        func exists(_ path: String) -> Bool { FileSystem.status(of: folder.absolute(path)) != nil }
        let differing =
            site.undrawn + site.files.filter { !$0.matches(folder.contents(of: $0.path)) }.map(\.path)
        let wanted = Set(site.files.map(\.path) + site.undrawn).union(site.keptFiles.keys)
        let obsolete: [String] = folder.manifest.files.keys.filter { !wanted.contains($0) && exists($0) }
        let stale =
            differing.map { StaleFile(path: $0, reason: exists($0) ? .outdated : .missing) }
            + obsolete.map { StaleFile(path: $0, reason: .obsolete) }
        return stale.sorted { $0.path < $1.path }
    }

    private func map(for folder: OutputFolder) -> SiteMap {
        let isInCatalog = folder.path.split(separator: "/").contains { $0.hasSuffix(".docc") }
        let format = options.format ?? folder.manifest.format ?? (isInCatalog ? .docc : .markdown)
        let surroundings = Surroundings(
            of: folder, format: format, appName: context.graph.name, joinsModule: options.joinsModule)
        return SiteMap(context.stated, format: format, surroundings: surroundings)
    }
}
