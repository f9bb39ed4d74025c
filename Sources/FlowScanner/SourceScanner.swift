import FlowGraph
import FlowSupport

/// Reads an app's navigation from its source, with no build.
///
/// ```swift
/// let result = try SourceScanner().scan(directory: "MyApp")
/// print(result.graph.coordinators.map(\.name))
/// ```
public struct SourceScanner: Sendable {
    private let options: ScanOptions

    /// A scanner that can be used for any number of folders.
    public init(options: ScanOptions = ScanOptions()) { self.options = options }

    /// Scans a folder. Paths in the result are relative to it, and nothing is written into it.
    public func scan(directory: String) throws(ScanError) -> ScanResult {
        // Facts nest as deeply as the source does, so even freeing them takes stack, and time that nobody should wait for.
        let kept: Locked<[AnyObject]> = Locked([])
        defer { Workers.detach { kept.withLock { $0 = [] } } }
        return try Workers.withLargeStack {
            Result { () throws(ScanError) -> ScanResult in try result(for: directory, keeping: kept) }
        }.get()
    }

    private func result(for directory: String, keeping kept: Locked<[AnyObject]>) throws(ScanError) -> ScanResult {
        let (listing, facts) = Workers.both(
            {
                Result { () throws(FileError) in
                    try SourceTree(root: directory, exclude: options.exclude, include: options.include)
                }
            },
            { [options] in FactCache(directory: options.cacheDirectory, root: options.cachePlace(of: directory)) })
        let listed = try listing.mapError { ScanError.unreadableFolder(path: directory, reason: $0.reason) }.get()
        let (reader, crew) = (ResourceReader(root: directory), Crew(options))
        let (early, workspace) = Workers.both(
            { read(listed.swiftFiles, in: directory, facts, crew) },
            { Workspace(paths: listed.projectFiles, reader: reader) }
        )
        var (folder, results) = (listed, early)
        folder.addSkipped(among: workspace.builtPaths)
        guard !folder.swiftFiles.isEmpty else { throw .noSwiftFiles(path: directory) }
        if let late = folder.swiftFiles.filter({ early[$0] == nil }).nonEmpty {
            results.merge(read(late, in: directory, facts, crew)) { first, _ in first }
        }
        let app: ScannedApp
        let reading: AppReading
        do {
            app = try ScannedApp(named: options.target, in: folder, read: results, workspace: workspace, reader: reader)
            let cache = ReadingCache(for: app, reader: reader, options: options)
            if let known = cache?.reading {
                reading = known
            } else {
                crew.addChores(for: app.files) { _ = CoverageCount.calls(in: $0) }
                let index = crew.runAmongChores { [app] in self.index(of: app, reader: reader) }
                kept.withLock { $0.append(index) }
                try index.checkAppName()
                reading = AppReading(of: app, index: index, reader: reader, options: options, crew: crew) { heap in
                    kept.withLock { $0.append(heap) }
                }
                facts.save(keepingUnused: options.workingFolder != nil)
                cache?.store(reading)
            }
        } catch {
            throw .unknownApp(path: directory, name: error.name, apps: error.apps)
        }
        let warnings = app.warnings + reading.warnings
        guard !reading.graph.coordinators.isEmpty else {
            throw .noCoordinators(path: directory, fileCount: app.files.count, warnings: warnings)
        }
        return ScanResult(
            graph: reading.graph, warnings: warnings, fileCount: app.files.count, skippedFolders: app.notes,
            lacks: reading.lacks,
            paths: folder.swiftFiles + reading.resourcePaths, listedResources: folder.resources,
            hasLaunch: reading.hasLaunch, evidence: reading.evidence)
    }

    private func index(of app: ScannedApp, reader: ResourceReader) -> SymbolIndex {
        SymbolIndex(
            files: app.files, resources: app.resources,
            objectiveCClasses: Set(app.headers.flatMap { ObjectiveCFile.classes(in: reader.bytes(of: $0) ?? []) }),
            vocabularies: Libraries.vocabularies + [Vocabulary(moves: Array(options.helpers.keys))],
            appName: app.target == nil ? options.target : nil, launchNames: options.launch,
            objectiveCLaunch: Lazy { [paths = app.objectiveCFiles] in
                paths.flatMap { ObjectiveCFile.classesMadeAtLaunch(in: reader.bytes(of: $0) ?? []) }
            })
    }

    private func read(_ paths: [String], in directory: String, _ cache: FactCache, _ crew: Crew)
        -> [String: Result<SourceFile, FileError>]
    {
        let results = crew.map(paths, in: .reading) { path in
            Result { () throws(FileError) -> SourceFile in try SourceFile(path: path, in: directory, cache: cache) }
        }
        return Dictionary(zip(paths, results)) { first, _ in first }
    }
}
