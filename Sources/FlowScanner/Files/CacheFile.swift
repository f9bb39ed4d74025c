import FlowSupport

/// A file in the cache folder. One that is damaged, or from another version, counts as empty.
struct CacheFile: Sendable {
    enum Kind: String {
        case facts, reading
        case earlierReading = "earlier-reading"
    }

    private let path: String
    private let version: String

    /// Each scanned folder has its own files, which `kind` tells apart.
    init(_ kind: Kind, in directory: String, for root: String, version: String) {
        path = FilePath.join(directory, "\(ContentHash(FileSystem.resolved(root) ?? root)).\(kind.rawValue)")
        self.version = version
    }

    var contents: Unpacker? {
        guard var unpacker = (try? FileSystem.read(path)).map({ Unpacker($0[...]) }),
            (try? unpacker.next() as ContentHash) == ContentHash(unpacker.rest),
            (try? unpacker.next() as String) == version
        else { return nil }
        return unpacker
    }

    /// A cache that cannot be written just stays cold.
    func write(_ fill: (inout Packer) -> Void) {
        var (packer, checksum) = (Packer(), Packer())
        packer.add(version)
        fill(&packer)
        checksum.add(ContentHash(packer.bytes))
        try? FileSystem.createDirectory(FilePath.folder(of: path))
        try? FileSystem.write(checksum.bytes + packer.bytes, to: path)
    }
}

extension ContentHash: Packable {
    func pack(into packer: inout Packer) { packer.add(Int(truncatingIfNeeded: high), Int(truncatingIfNeeded: low)) }

    static func unpack(from input: inout Unpacker) throws(DamagedData) -> ContentHash {
        try ContentHash(
            high: UInt64(truncatingIfNeeded: input.nextNumber()), low: UInt64(truncatingIfNeeded: input.nextNumber()))
    }
}
