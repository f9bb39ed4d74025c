import FlowGraph
import FlowScanner
import FlowSupport
import FlowSyntax

extension InputLoader {
    /// Scans app source, whether or not it holds flow files.
    func scan(directory: String) throws -> Input { try scanWithEvidence(directory: directory).input }

    func scanWithEvidence(directory: String) throws -> (input: Input, evidence: ScanEvidence) {
        let path = FilePath.absolute(directory)
        // An Xcode project holds no source itself, and is what many take for the app.
        let isProject =
            ["xcodeproj", "xcworkspace"].contains(FilePath.fileExtension(of: path))
            && FileSystem.status(of: path) != nil
        let root = isProject ? FilePath.folder(of: path) : path
        if FileSystem.status(of: root)?.kind == .file {
            throw CommandError.failure("cannot scan \(root): it is a file; pass the app's folder")
        }
        let configuration = try configuration(for: root)
        let corrections = try readCorrections(of: configuration)
        let scan: ScanResult
        do throws(ScanError) {
            scan = try self.scan(root, under: configuration)
        } catch {
            if case .noCoordinators(_, _, let warnings) = error, !isQuiet { Console.report(warnings, root: root) }
            throw error
        }
        return try input(from: scan, of: root, configuration: configuration, corrections: corrections)
    }

    /// `nil` for a folder with no launch and no move in its code, such as one of flow files with the constants and the
    /// types that they name.
    func scanIfApp(directory root: String) throws -> Input? {
        let configuration = try configuration(for: root)
        let scan: ScanResult
        do throws(ScanError) {
            scan = try self.scan(root, under: configuration)
        } catch {
            switch error {
            case .noSwiftFiles, .noCoordinators, .unknownApp(_, _, apps: []): return nil
            case .unknownApp, .unreadableFolder: throw error
            }
        }
        guard
            scan.hasLaunch || scan.graph.transitions.contains(where: { $0.origin != .entry })
                || scan.graph.coordinators.contains(where: { !$0.implied })
        else { return nil }
        let corrections = try readCorrections(of: configuration)
        return try input(from: scan, of: root, configuration: configuration, corrections: corrections).input
    }

    private func scan(_ root: String, under configuration: Configuration) throws(ScanError) -> ScanResult {
        var options = ScanOptions()
        options.exclude = configuration.exclusions(under: root)
        if let corrections = correctionsPath ?? configuration.corrections {
            options.exclude.append(FilePath.relative(Self.identity(corrections), to: Self.identity(root)))
        }
        options.include = configuration.inclusions(under: root)
        options.coordinators = configuration.coordinators
        options.screens = configuration.screens
        options.parts = configuration.parts
        options.helpers = configuration.helpers
        // Corrections may name a lifetime or a reference.
        options.extent = (correctionsPath ?? configuration.corrections) == nil ? extent : .leaks
        options.target = arguments[Self.target] ?? configuration.target
        options.launch = configuration.launch
        options.cacheDirectory = cacheDirectory
        options.workingFolder = workingFolder
        let progress = ProgressLine()
        if let progress { options.progress = { progress.show($0, $1, of: $2) } }
        defer { progress?.erase() }
        return try SourceScanner(options: options).scan(directory: root)
    }

    private func input(from scan: ScanResult, of root: String, configuration: Configuration, corrections: FlowFile?)
        throws -> (input: Input, evidence: ScanEvidence)
    {
        let (graph, evidence) =
            try corrections.map { try correct(scan, in: root, with: $0) } ?? (scan.graph, scan.evidence)
        if !isQuiet { summarize(scan, as: graph, root: root) }
        let input = Input(
            graph: graph, kind: .scan, root: root, files: [],
            otherFiles: (scan.paths + scan.listedResources).map { FilePath.join(root, $0) },
            configuration: configuration, calls: evidence.calls)
        return (input, evidence)
    }

    private func summarize(_ scan: ScanResult, as graph: Graph, root: String) {
        let isVerbose = arguments.has(Self.verbose)
        let gaps = graph.unresolved.map {
            Finding(rule: "unresolved", severity: .note, message: $0.message, source: $0.source)
        }
        let unplaced = (graph.unplaced ?? []).map {
            Finding(rule: "unplaced", severity: .note, message: "found no way to \($0.type)", source: $0.source)
        }
        let unreached = graph.unreachedScreens.map {
            Finding(
                rule: "unreached", severity: .note,
                message: "no known way leads to \($0.type ?? $0.name) from launch or a deep link",
                source: $0.declaration ?? $0.source)
        }
        let details: [Finding] = scan.skippedFolders + gaps + unplaced + unreached + scan.lacks
        Console.report(scan.warnings + (isVerbose ? details : []), root: root)
        let found = [
            counted(graph.coordinators.count { !$0.implied }, "coordinator"), counted(graph.screens.count, "screen"),
            counted(graph.transitions.count, "transition"),
        ]
        let unresolved =
            gaps.isEmpty ? "" : "; \(gaps.count) unresolved\(isVerbose ? "" : " (--verbose lists each)")"
        Console.status(
            "Scanned \(counted(scan.fileCount, "Swift file")) in \(root): \(found.joined(separator: ", "))"
                + (graph.coverage.map { "; \($0.phrase)" } ?? "") + unresolved
        )
        if !scan.hasLaunch { Console.note("found no launch in the source, so the map starts at its largest flow") }
        guard let coverage = graph.coverage, coverage.isPoor else { return }
        Console.warning(
            "the map is incomplete, with \(coverage.phrase). --verbose lists the others, and 'flowmap explain DIR SCREEN' says why one is missing; "
                + "try the folder that holds the whole app, or \"coordinators\", \"helpers\" and \"corrections\" in .flowmap.json"
        )
    }

    /// `nil` under `--no-cache`, and for a user with no home.
    var cacheDirectory: String? {
        guard !arguments.has(Self.noCache) else { return nil }
        #if os(macOS)
            let standard = "Library/Caches"
        #else
            let standard = ".cache"
        #endif
        let candidates = [
            Console.environment("XDG_CACHE_HOME"), Console.environment("HOME").map { FilePath.join($0, standard) },
        ]
        return candidates.compactMap { $0 }.first { $0.hasPrefix("/") }.map { FilePath.join($0, "flowmap") }
    }
}
