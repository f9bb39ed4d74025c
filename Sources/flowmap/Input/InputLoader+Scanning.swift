import FlowGraph
import FlowScanner
import FlowSupport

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
        var options = ScanOptions()
        options.exclude = configuration.exclusions(under: root)
        if let corrections {
            options.exclude.append(FilePath.relative(Self.identity(corrections.path), to: Self.identity(root)))
        }
        options.include = configuration.inclusions(under: root)
        options.coordinators = configuration.coordinators
        options.helpers = configuration.helpers
        options.target = arguments[Self.target] ?? configuration.target
        options.launch = configuration.launch
        options.cacheDirectory = cacheDirectory
        options.workingFolder = workingFolder
        let progress = ProgressLine()
        if let progress { options.stageProgress = { progress.show($0, $1, of: $2) } }
        let result = Result { () throws(ScanError) in
            try SourceScanner(options: options).scan(directory: root)
        }
        progress?.erase()
        if case .failure(.noCoordinators(_, _, let warnings)) = result, !isQuiet {
            Console.report(warnings, root: root)
        }
        let scan = try result.get()
        let (graph, evidence) =
            try corrections.map { try correct(scan, in: root, with: $0) } ?? (scan.graph, scan.evidence)
        if !isQuiet { summarize(scan, as: graph, root: root) }
        let input = Input(
            graph: graph, kind: .scan, root: root, files: [],
            otherFiles: scan.paths.map { FilePath.join(root, $0) }, configuration: configuration, calls: evidence.calls)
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
        Console.report(scan.warnings + (isVerbose ? scan.skippedFolders + gaps + unplaced : []), root: root)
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
