import FlowGraph
import FlowRendering
import FlowSupport

/// The pictures of an app's screens, found, checked and shrunk to thumbnails.
///
/// ```swift
/// let screenshots = Screenshots(for: graph, root: "Flows", folder: "Tests/__Snapshots__")
/// options.thumbnails = screenshots.thumbnails
/// ```
public struct Screenshots: Sendable {
    /// By screen. One without an image has no entry.
    public private(set) var thumbnails: [NodeID: Thumbnail] = [:]
    /// One for each image that is missing or broken. Its screen is drawn without.
    public private(set) var warnings: [Finding] = []
    /// The files that were looked for, so that a caller can watch them.
    package private(set) var paths: [String] = []

    /// No screenshots.
    public init() {}

    /// - Parameters:
    ///   - graph: A screen's `image` is relative to its flow file, to `root`, or to `folder`.
    ///   - root: The folder to which the graph's paths are relative.
    ///   - folder: Searched, with the folders in it, for images named after the other screens' types.
    public init(for graph: Graph, root: String, folder: String? = nil) {
        let index = folder.map(SnapshotIndex.init)
        let wanted: [(screen: Graph.Screen, path: String)] = graph.screens.compactMap { screen in
            (Self.statedPath(of: screen, root: root, folder: folder) ?? index?.path(for: screen)).map { (screen, $0) }
        }
        paths = wanted.map(\.path).uniqued()
        let results = Dictionary(
            uniqueKeysWithValues: zip(paths, Workers.map(paths, threads: min(4, Workers.coreCount), ThumbnailFile.read))
        )
        for (screen, path) in wanted {
            switch results[path] {
            case .success(let thumbnail): thumbnails[screen.id] = thumbnail
            case .failure(let problem):
                warn("the screenshot of \(screen.name) is left out: \(path): \(problem.reason)", at: screen.source)
            case nil: break
            }
        }
        if let folder, !wanted.contains(where: { $0.path.hasPrefix(folder) }) {
            let exists = FileSystem.status(of: folder)?.kind == .directory
            warn(
                exists ? "no image in \(folder) is named after a screen or its type" : "no folder is at \(folder)",
                at: nil)
        }
    }

    private mutating func warn(_ message: String, at source: SourcePosition?) {
        warnings.append(Finding(rule: "screenshot", severity: .warning, message: message, source: source))
    }

    private static func statedPath(of screen: Graph.Screen, root: String, folder: String?) -> String? {
        guard let image = screen.image, !image.hasPrefix("/") else { return screen.image }
        let bases: [String?] = [FilePath.join(root, FilePath.folder(of: screen.source?.file ?? "")), root, folder]
        let candidates = bases.compactMap { base in base.map { FilePath.join($0, image) } }
        return candidates.first { FileSystem.status(of: $0) != nil } ?? candidates.first
    }
}
