import FlowSupport

/// Keeps the last reading of a folder, to each extent, and that of its last earlier revision, for as long as
/// nothing in them changes.
///
/// A reading is made from a `ScannedApp`, the options and what a `ResourceReader` hands out, so those are its key.
struct ReadingCache {
    private let own: CacheFile
    private let others: [CacheFile]
    private let reader: ResourceReader

    /// `reader` has read the project files and the storyboards, and none of what the analysis asks for later.
    init?(for app: ScannedApp, reader: ResourceReader, options: ScanOptions) {
        guard let directory = options.cacheDirectory, let build = Release.build else { return nil }
        var inputs = Packer()
        inputs.add(build, options.cacheKey, app.name(in: reader.root), app.target)
        inputs.add(
            app.files.map(\.path), app.files.map(\.contentHash), app.headers + app.objectiveCFiles, app.resourcePaths)
        inputs.add(reader.readFiles)
        let (place, key) = (options.cachePlace(of: reader.root), ContentHash(inputs.bytes).description)
        let whole: [CacheFile.Kind] =
            options.workingFolder == nil ? [.reading, .earlierReading] : [.earlierReading, .reading]
        let lesser: [CacheFile.Kind] =
            switch options.extent {
            case .moves: [.map, .sketches]
            case .sketches: [.sketches]
            case .leaks: []
            }
        let files = (lesser + whole).map {
            CacheFile($0, in: directory, for: place, key: key)
        }
        (own, others) = (files[0], Array(files.dropFirst()))
        self.reader = reader
    }

    var reading: AppReading? { ([own] + others).firstResult { $0.read().flatMap { try? reading(in: $0) } } }

    func store(_ reading: AppReading) {
        var packer = Packer()
        packer.add(reader.readFiles, reading)
        own.write(packer.bytes)
    }

    private func reading(in contents: ArraySlice<UInt8>) throws(DamagedData) -> AppReading? {
        var unpacker = Unpacker(contents)
        let files: [ReadFile] = try unpacker.next()
        let again = ResourceReader(root: reader.root)
        for file in files { _ = again.bytes(of: file.path) }
        return try again.readFiles == files ? AppReading.unpack(from: &unpacker) : nil
    }
}
