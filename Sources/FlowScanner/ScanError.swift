import FlowGraph
import FlowSupport

/// Why a scan gave no graph.
public enum ScanError: Error, Hashable, CustomStringConvertible {
    /// The folder cannot be listed, or has no app with the name of `ScanOptions.target`.
    case unreadableFolder(path: String, reason: String)
    case noSwiftFiles(path: String)
    /// The folder has no screens. A file that was skipped, which the warnings name, may have held them.
    case noCoordinators(path: String, fileCount: Int, warnings: [Finding])

    /// One line that names the cause.
    public var description: String {
        switch self {
        case .unreadableFolder(let path, let reason): "cannot scan \(path): \(reason)"
        case .noSwiftFiles(let path): "\(path) holds no Swift files outside tests, previews and dependencies"
        case .noCoordinators(let path, let count, _):
            "found no screens in the \(counted(count, "Swift file")) of \(path); "
                + "if it has some, name the types to start from as \"launch\" in .flowmap.json"
        }
    }
}
