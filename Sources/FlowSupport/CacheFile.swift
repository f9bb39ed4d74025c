/// A file in the cache folder. One that is damaged, or was written under another key, counts as empty.
package struct CacheFile: Sendable {
    package enum Kind: String, CaseIterable {
        case facts, reading, map, sketches, flow
        case earlierReading = "earlier-reading"
    }

    private let folder: CacheFolder
    private let path: String
    private let key: ContentHash

    /// Each `place`, such as a scanned folder, has one file of each kind. `key` is all that decides its contents.
    package init(_ kind: Kind, in directory: String, for place: String, key: String) {
        folder = CacheFolder(path: directory)
        path = FilePath.join(directory, "\(ContentHash(place)).\(kind.rawValue)")
        self.key = ContentHash(key)
    }

    package func read() -> ArraySlice<UInt8>? {
        guard let bytes = try? FileSystem.read(path), bytes.starts(with: key.description.utf8),
            let end = bytes.offset(of: "\n"), bytes[...end].elementsEqual(header(for: bytes[(end + 1)...]))
        else { return nil }
        folder.noteUse(of: path)
        return bytes[(end + 1)...]
    }

    /// A cache that cannot be written just stays cold.
    package func write(_ contents: [UInt8]) {
        try? FileSystem.createDirectory(folder.path)
        try? FileSystem.write(header(for: contents[...]) + contents, to: path)
        folder.prune()
    }

    private func header(for contents: ArraySlice<UInt8>) -> [UInt8] { Array("\(key) \(ContentHash(contents))\n".utf8) }
}
