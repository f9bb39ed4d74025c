/// Reads an app's navigation from its source, with no build.
public struct SourceScanner: Sendable {
    private let options: ScanOptions

    public init(options: ScanOptions = ScanOptions()) { self.options = options }

    /// Scans a folder. Paths in the result are relative to it.
    public func scan(directory: String) throws(ScanError) -> ScanResult {
        throw .unreadableFolder(path: directory, reason: "scanning is not built yet")
    }
}
