import FlowGraph

/// What a scan found.
public struct ScanResult: Sendable {
    public let graph: Graph
    /// Files that were skipped or read only in part.
    public let warnings: [Finding]
    /// How many Swift files the app has.
    public let fileCount: Int
}

/// Why a scan gave no graph.
public enum ScanError: Error, Hashable, CustomStringConvertible {
    case unreadableFolder(path: String, reason: String)
    case noSwiftFiles(path: String)
    case noCoordinators(path: String, fileCount: Int)

    public var description: String {
        switch self {
        case .unreadableFolder(let path, let reason): "cannot scan \(path): \(reason)"
        case .noSwiftFiles(let path): "\(path) holds no Swift files outside tests, previews and dependencies"
        case .noCoordinators(let path, let count):
            "found no coordinator in the \(count) Swift file\(count == 1 ? "" : "s") of \(path); "
                + "if it has some under other names, list them as \"coordinators\" in .flowmap.json"
        }
    }
}
