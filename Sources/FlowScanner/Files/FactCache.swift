import FlowSupport

/// The facts of files that were parsed before, by content. One file for each scanned folder holds them.
final class FactCache: Sendable {
    /// Raise it whenever `Lowering` or the packed form changes.
    private static let format: Int = 1

    private let directory: String?
    private let name: String
    private let stored: [String: [UInt8]]
    private let added: Locked<[String: [UInt8]]> = Locked([:])

    /// A cache that is damaged, or from another version, counts as empty.
    init(directory: String?, root: String) {
        self.directory = directory
        name = "\(ContentHash(FileSystem.resolved(root) ?? root)).facts"
        let path: String = "\(directory ?? "")/\(name)"
        stored = directory.flatMap { _ in (try? FileSystem.read(path)).flatMap { try? Self.entries(in: $0) } } ?? [:]
    }

    func facts(for hash: ContentHash, orMake make: () -> FileFacts?) -> FileFacts? {
        if let bytes: [UInt8] = stored[hash.description] {
            var unpacker: Unpacker = Unpacker(bytes)
            if let facts: FileFacts = try? FileFacts.unpack(from: &unpacker) { return facts }
        }
        guard let facts: FileFacts = make() else { return nil }
        if directory != nil {
            var packer: Packer = Packer()
            packer.add(facts)
            added.withLock { $0[hash.description] = packer.bytes }
        }
        return facts
    }

    /// Keeps the entries of today's files only. A cache that cannot be written just stays cold.
    func save(keeping hashes: [ContentHash]) {
        let fresh: [String: [UInt8]] = added.withLock { $0 }
        guard let directory, !fresh.isEmpty else { return }
        var packer: Packer = Packer()
        packer.add(Self.version)
        for key in hashes.map(\.description) {
            guard let bytes: [UInt8] = fresh[key] ?? stored[key] else { continue }
            packer.add(key)
            packer.add(bytes: bytes)
        }
        try? FileSystem.createDirectory(directory)
        try? FileSystem.write(
            Array(ContentHash(packer.bytes).description.utf8) + packer.bytes, to: "\(directory)/\(name)")
    }

    private static var version: String { "\(Release.version) \(format)" }

    private static func entries(in file: [UInt8]) throws(DamagedData) -> [String: [UInt8]] {
        let payload: [UInt8] = Array(file.dropFirst(32))
        var unpacker: Unpacker = Unpacker(payload)
        guard file.starts(with: ContentHash(payload).description.utf8), try unpacker.next() == version else {
            throw DamagedData()
        }
        var entries: [String: [UInt8]] = [:]
        while !unpacker.isAtEnd {
            let key: String = try unpacker.next()
            entries[key] = Array(try unpacker.nextBytes())
        }
        return entries
    }
}
