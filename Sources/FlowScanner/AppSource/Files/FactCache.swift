import FlowSupport

/// The packed facts of source that was parsed before, by content. One file for each scanned folder holds them.
final class FactCache: Sendable {
    private typealias Entries = [ContentHash: ArraySlice<UInt8>]

    /// Raise it whenever `Lowering` or the packed form changes.
    private static let format: Int = 26

    private struct Use {
        var parsed: Entries = [:]
        var entries: Entries = [:]
        var hasNewEntries: Bool = false
    }

    private let file: CacheFile?
    private let stored: Entries
    private let use: Locked<Use> = Locked(Use())

    init(directory: String?, root: String) {
        file = directory.map { CacheFile(.facts, in: $0, for: root, key: "\(Release.version) \(Self.format)") }
        stored = file?.read().flatMap { try? Self.entries(in: $0) } ?? [:]
    }

    subscript(key: ContentHash) -> ArraySlice<UInt8>? { use.withLock { $0.parsed[key] } ?? stored[key] }

    func add(_ packed: [UInt8], for key: ContentHash) { use.withLock { $0.parsed[key] = packed[...] } }

    /// Only what the scan asked for is saved, and not what was parsed in case it would.
    func noteUse(of key: ContentHash) {
        guard file != nil, let packed = self[key] else { return }
        use.withLock { use in
            use.entries[key] = packed
            if use.parsed[key] != nil { use.hasNewEntries = true }
        }
    }

    /// Drops the entries that this scan did not use, unless another state of the folder needs them.
    func save(keepingUnused: Bool) {
        let use = use.withLock { $0 }
        guard use.hasNewEntries else { return }
        let entries = keepingUnused ? stored.merging(use.entries) { $1 } : use.entries
        var packer = Packer()
        for (key, packed) in entries.sorted(by: { $0.key.low < $1.key.low }) {
            packer.add(key)
            packer.add(bytes: packed)
        }
        file?.write(packer.bytes)
    }

    private static func entries(in contents: ArraySlice<UInt8>) throws(DamagedData) -> Entries {
        var (unpacker, entries): (Unpacker, Entries) = (Unpacker(contents), [:])
        while !unpacker.rest.isEmpty {
            let key: ContentHash = try unpacker.next()
            entries[key] = try unpacker.nextBytes()
        }
        return entries
    }
}
