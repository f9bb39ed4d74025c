import FlowSupport

/// Why docs could not be built.
public enum DocsError: Error, Hashable, Sendable, CustomStringConvertible {
    /// The docs need these paths, where files are that they did not write.
    case foreignFiles([String])
    /// A symbolic link stands where the docs would write, and may lead out of their folder.
    case symbolicLink(String)
    case notAFolder(String)
    case newerManifest(path: String, version: Int)
    case invalidSourceURL(String)
    case drawing(subject: String, reason: String)
    /// A file operation failed, in these words.
    case file(String)

    /// One line that names the cause.
    public var description: String {
        switch self {
        case .foreignFiles(let paths):
            let others = paths.count > 1 ? " and \(counted(paths.count - 1, "other file"))" : ""
            return "will not overwrite \(paths.first ?? "")\(others), which Flowmap did not write; "
                + "give the docs a folder of their own"
        case .symbolicLink(let path): return "will not write through the symbolic link \(path)"
        case .notAFolder(let path): return "\(path) is a file; docs need a folder"
        case .newerManifest(let path, let version):
            return "\(path) has format version \(version), from a newer Flowmap; update Flowmap, or delete the file"
        case .invalidSourceURL(let text):
            return "'\(text)' is no source URL; give one such as https://github.com/OWNER/REPOSITORY/blob/main"
        case .drawing(let subject, let reason): return "cannot draw \(subject): \(reason)"
        case .file(let message): return message
        }
    }
}

extension DocsError {
    static func wrapping<Value>(_ work: () throws(FileError) -> Value) throws(DocsError) -> Value {
        do { return try work() } catch { throw .file(error.description) }
    }
}
