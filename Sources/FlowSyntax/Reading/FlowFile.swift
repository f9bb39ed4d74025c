import FlowSupport

/// The contents of a Swift file, and the path by which facts and errors name it.
public struct FlowFile: Sendable {
    /// The most bytes that a flow file may have.
    public static let sizeLimit: Int = 4 << 20

    /// What messages and source positions call the file.
    public let path: String
    package let bytes: [UInt8]

    /// Takes UTF-8, or UTF-16 with a byte-order mark.
    public init(path: String, bytes: [UInt8]) {
        self.path = path
        self.bytes = bytes.asUTF8 ?? bytes
    }

    /// A file from text, which need not be on disk.
    public init(path: String, text: String) { self.init(path: path, bytes: Array(text.utf8)) }

    /// Stops just past the limit, which is enough to refuse the file.
    package init(contentsOf path: String) throws(FileError) {
        self.init(path: path, bytes: try FileSystem.read(path, upTo: Self.sizeLimit + 4))
    }

    /// Whether it imports FlowDescription. Only a file that has those words is parsed.
    package var importsDSL: Bool {
        guard let mention = bytes.offset(of: ParsedFile.module) else { return false }
        let head = FlowFile(
            path: path, bytes: Array(bytes[..<(bytes.offset(of: "\n", from: mention) ?? bytes.count)]))
        // The lines up to the first mention settle it for a flow file, which saves parsing that twice.
        return Workers.withLargeStack { head.parsesWithImport || parsesWithImport }
    }

    /// A file that cannot be parsed counts if it has the words, so that reading it reports why.
    private var parsesWithImport: Bool {
        (try? ParsedFile(self))?.imports.contains(ParsedFile.module)
            ?? (bytes.offset(of: "import \(ParsedFile.module)") != nil)
    }
}
