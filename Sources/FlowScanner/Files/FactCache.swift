import FlowSupport

/// The packed facts of source that was parsed before, by content. One file for each scanned folder holds them.
final class FactCache: Sendable {
    /// Raise it whenever `Lowering` or the packed form changes.
    private static let format: Int = 9
    private static let version: String = "\(Release.version) \(format)"

    private struct Use {
        var entries: [ContentHash: ArraySlice<UInt8>] = [:]
        var hasNewEntries: Bool = false
    }

    private let path: String?
    private let stored: [ContentHash: ArraySlice<UInt8>]
    private let use: Locked<Use> = Locked(Use())

    /// A cache that is damaged, or from another version, counts as empty.
    init(directory: String?, root: String) {
        path = directory.map { FilePath.join($0, "\(ContentHash(FileSystem.resolved(root) ?? root)).facts") }
        stored = path.flatMap { try? Self.entries(in: FileSystem.read($0)) } ?? [:]
    }

    subscript(key: ContentHash) -> ArraySlice<UInt8>? {
        guard let packed = stored[key] else { return nil }
        use.withLock { $0.entries[key] = packed }
        return packed
    }

    func add(_ packed: [UInt8], for key: ContentHash) {
        guard path != nil else { return }
        use.withLock { ($0.entries[key], $0.hasNewEntries) = (packed[...], true) }
    }

    /// Keeps only the entries that this scan used. A cache that cannot be written just stays cold.
    func save() {
        let use = use.withLock { $0 }
        guard let path, use.hasNewEntries else { return }
        var packer = Packer()
        packer.add(Self.version)
        for (key, packed) in use.entries.sorted(by: { $0.key.low < $1.key.low }) {
            packer.add(key)
            packer.add(bytes: packed)
        }
        var checksum = Packer()
        checksum.add(ContentHash(packer.bytes))
        try? FileSystem.createDirectory(FilePath.folder(of: path))
        try? FileSystem.write(checksum.bytes + packer.bytes, to: path)
    }

    private static func entries(in file: [UInt8]) throws(DamagedData) -> [ContentHash: ArraySlice<UInt8>] {
        var unpacker = Unpacker(file[...])
        guard try unpacker.next() == ContentHash(unpacker.rest), try unpacker.next() == version else {
            throw DamagedData()
        }
        var entries: [ContentHash: ArraySlice<UInt8>] = [:]
        while !unpacker.rest.isEmpty {
            let key: ContentHash = try unpacker.next()
            entries[key] = try unpacker.nextBytes()
        }
        return entries
    }
}

extension ContentHash: Packable {
    func pack(into packer: inout Packer) { packer.add(Int(truncatingIfNeeded: high), Int(truncatingIfNeeded: low)) }

    static func unpack(from input: inout Unpacker) throws(DamagedData) -> ContentHash {
        try ContentHash(
            high: UInt64(truncatingIfNeeded: input.nextNumber()), low: UInt64(truncatingIfNeeded: input.nextNumber()))
    }
}
