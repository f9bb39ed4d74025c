import FlowSupport
import Foundation

/// Keeps the last reading of a folder, and that of its last earlier revision, for as long as nothing in them changes.
struct ReadingCache {
    /// Two builds of one version may read an app differently, so a reading belongs to the program that made it.
    private static let version: String? = Bundle.main.executablePath.flatMap { FileSystem.status(of: $0) }.map {
        "\(Release.version) \($0.size) \($0.modified)"
    }

    private let own: CacheFile
    private let other: CacheFile
    private let reader: ResourceReader
    private let key: ContentHash

    /// `reader` has read the project files and the storyboards, and none of what the analysis asks for later.
    init?(for app: ScannedApp, in folder: SourceTree, reader: ResourceReader, options: ScanOptions) {
        guard let directory = options.cacheDirectory, let version = Self.version else { return nil }
        let root = options.workingFolder ?? reader.root
        let (current, earlier) = (
            CacheFile(.reading, in: directory, for: root, version: version),
            CacheFile(.earlierReading, in: directory, for: root, version: version)
        )
        (own, other) = options.workingFolder == nil ? (current, earlier) : (earlier, current)
        self.reader = reader
        var inputs = Packer()
        inputs.add(app.name(in: reader.root), app.target, options.target, options.coordinators, options.launch)
        inputs.add(options.helpers.map { "\($0.key) \($0.value)" }.sorted(), options.takesShortcuts)
        inputs.add(app.files.map(\.path), app.files.map(\.contentHash), app.headers, folder.resources, reader.readFiles)
        key = ContentHash(inputs.bytes)
    }

    var reading: AppReading? { [own, other].firstResult { $0.contents.flatMap { try? reading(in: $0) } } }

    func store(_ reading: AppReading) { own.write { $0.add(key, reader.readFiles, reading) } }

    private func reading(in contents: Unpacker) throws(DamagedData) -> AppReading? {
        var unpacker = contents
        guard try unpacker.next() == key else { return nil }
        let files: [ReadFile] = try unpacker.next()
        let again = ResourceReader(root: reader.root)
        for file in files { _ = again.bytes(of: file.path) }
        return try again.readFiles == files ? AppReading.unpack(from: &unpacker) : nil
    }
}
