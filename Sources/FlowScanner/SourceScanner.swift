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
        let kept: Locked<SymbolIndex?> = Locked(nil)
        defer { Workers.detach { kept.withLock { $0 = nil } } }
        return try Workers.withLargeStack {
            Result { () throws(ScanError) -> ScanResult in try result(for: directory, keeping: kept) }
        }.get()
    }

    private func result(for directory: String, keeping kept: Locked<SymbolIndex?>) throws(ScanError) -> ScanResult {
        let (listing, cache) = Workers.both(
            {
                Result { () throws(ScanError) in
                    try SourceTree(root: directory, exclude: options.exclude, include: options.include)
                }
            },
            { [options] in FactCache(directory: options.cacheDirectory, root: directory) })
        let folder = try listing.get()
        guard !folder.swiftFiles.isEmpty else { throw .noSwiftFiles(path: directory) }

        let reader = ResourceReader(root: directory)
        let (results, workspace) = Workers.both(
            { read(folder.swiftFiles, in: directory, cache) }, { Workspace(paths: folder.projectFiles, reader: reader) }
        )
        let app: ScannedApp
        let index: SymbolIndex
        do {
            app = try ScannedApp(named: options.target, in: folder, read: results, workspace: workspace, reader: reader)
            index = self.index(of: app, reader: reader)
            try index.checkAppName()
        } catch {
            throw .unreadableFolder(path: directory, reason: error.reason)
        }
        let files = app.files
        kept.withLock { $0 = index }
        let survey = Survey(index: index, options: options)
        let name = app.name(in: FileSystem.resolved(directory) ?? directory)
        let assembler = GraphAssembler(survey, index: index)
        var (graph, traces) = assembler.graph(named: name)
        let threads = options.threads ?? Workers.coreCount
        if options.readsOwnership {
            graph.addOwnership(Rehearsals(index: index, survey: survey).verdicts(threads: threads), index: index)
        }
        graph = graph.inStableOrder()
        let count = CoverageCount(graph, survey: survey, index: index, threads: threads)
        (graph.coverage, graph.unplaced) = (
            count.coverage, count.unplaced.map { .init(type: $0.name, source: $0.position) }
        )
        cache.save()
        let warnings =
            app.warnings + reader.warnings + index.launchWarnings + files.flatMap(\.warnings)
            + Namesakes.warnings(
                for: survey.coordinators.map(\.type), apps: survey.apps, isPicked: index.appName != nil)
        guard !graph.coordinators.isEmpty else {
            throw .noCoordinators(path: directory, fileCount: files.count, warnings: warnings)
        }

        return ScanResult(
            graph: graph, warnings: warnings, fileCount: files.count, skippedFolders: app.notes,
            paths: folder.swiftFiles + reader.paths,
            hasLaunch: assembler.hasLaunch,
            evidence: ScanEvidence(
                calls: traces.map { $0?.notes ?? [] },
                parts: Set((survey.coordinators + survey.launches).flatMap(\.parts).map(\.name)),
                mentions: Dictionary(
                    uniqueKeysWithValues: count.unplaced.map { type in
                        (type.name, index.files(mentioning: type.simpleName).filter { $0 !== type.file }.map(\.path))
                    })))
    }

    private func index(of app: ScannedApp, reader: ResourceReader) -> SymbolIndex {
        SymbolIndex(
            files: app.files, resources: app.resources,
            objectiveCClasses: Set(app.headers.flatMap { ObjectiveCHeader.classes(in: reader.bytes(of: $0) ?? []) }),
            vocabularies: Libraries.vocabularies + [Vocabulary(moves: Array(options.helpers.keys))],
            appName: app.target == nil ? options.target : nil, launchNames: options.launch)
    }

    private func read(_ paths: [String], in directory: String, _ cache: FactCache) -> [Result<SourceFile, FileError>] {
        let done = Locked(0)
        return Workers.map(paths, threads: options.threads ?? Workers.coreCount) { [options] path in
            defer {
                done.withLock { done in
                    done += 1
                    options.progress?(done, paths.count)
                }
            }
            return Result { () throws(FileError) -> SourceFile in
                try SourceFile(path: path, in: directory, cache: cache)
            }
        }
    }
}
