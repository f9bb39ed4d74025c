import FlowAnalysis
import FlowDescription
import FlowGraph
import FlowScanner
import FlowSupport
import FlowSyntax

/// Turns INPUT into a graph: it reads flow files or JSON, or scans a folder that has neither.
struct InputLoader {
    /// What a command does with the files that graph JSON names, which may take a search of the repository.
    enum SourceUse {
        case none, reading
        /// The output is wrong without them.
        case linking
    }

    /// What a folder stands for that holds both an app and flow files.
    enum Preference {
        /// The flow files, unless they are only what a scan of the app once wrote.
        case design
        /// For a gate, which must see the code as it is now.
        case app
        case flowFiles
    }

    static let flow: Option = Option("flow", value: "NAME", help: "The flow to use, where the input has several.")
    static let source: Option = Option(
        "source", value: "DIR", help: "Scan this app source, even if it holds flow files.")
    static let config: Option = Option("config", value: "FILE", help: "Use this in place of the nearest .flowmap.json.")
    static let target: Option = Option("target", value: "NAME", help: "The app to scan, where the folder has several.")
    static let noCache: Option = Option("no-cache", help: "Neither read nor write the cache.")
    static let verbose: Option = Option(
        "verbose", short: "v",
        help: "List all that a scan skipped, could not resolve, did not place or could not judge.")
    static let scanOptions: [Option] = [target, config, noCache, verbose]
    static let options: [Option] = [flow, source] + scanOptions
    static let discussion: String =
        "INPUT is a flow file, a graph JSON file, a folder, or - for standard input. A folder without flow files is scanned as app source."
    static let gateDiscussion: String = discussion + " So is one that holds an app beside them."
    static let jsonSizeLimit: Int = 64 << 20

    /// Replaces the search for `.flowmap.json`.
    var configurationPath: String?
    /// Replaces the corrections file that the configuration names.
    var correctionsPath: String?
    /// Whether to leave out what it read or scanned, and the warnings.
    var isQuiet: Bool = false
    /// Whether to keep the graph of large flow files for the next run.
    var cachesFlows: Bool = false
    /// Where it scans a copy of an earlier revision, the folder that this is a copy of.
    var workingFolder: String?
    var extent: ScanOptions.Extent = .leaks
    var sourceUse: SourceUse = .none
    var preference: Preference = .design
    let arguments: Arguments

    init(_ arguments: Arguments) {
        self.arguments = arguments
        configurationPath = arguments[Self.config].map(FilePath.absolute)
    }

    /// Loads the operands, or scans `--source`.
    func load() throws -> Input {
        guard let source = arguments[Self.source] else { return try load(paths: arguments.operands) }
        guard arguments.operands.isEmpty else {
            throw CommandError.usage("give INPUT or --source, not both; only 'flowmap check' compares the two")
        }
        return try scan(directory: source)
    }

    func load(paths: [String]) throws -> Input {
        guard !paths.isEmpty else {
            throw CommandError.usage("name an input: a flow file, a graph JSON file or a folder")
        }
        guard !paths.contains("") else { throw CommandError.usage("an input's path is empty") }
        let inputs = paths.map { $0 == "-" ? "/dev/stdin" : FilePath.absolute($0) }.uniqued(by: Self.identity)
        var files: [FlowFile] = []
        var companions: [FlowFile] = []
        var folders: [String] = []
        for path in inputs {
            let kind = FileSystem.status(of: path)?.kind
            folders.append(
                kind == .directory
                    ? path : kind == .file && path != "/dev/stdin" ? FilePath.folder(of: path) : FilePath.absolute("."))
            if kind == .directory {
                // A broken configuration would let its corrections pass for a design, and so hide its own error.
                _ = try configuration(for: path)
                let folder = FlowFolder(path: path)
                let designs = designs(in: folder)
                if designs.isEmpty && inputs.count == 1 { return try scan(directory: path) }
                if let app = try app(beside: designs, in: folder, at: path) {
                    guard inputs.count == 1 else {
                        throw CommandError.failure(
                            "\(path) holds an app; a scan takes one folder, so pass it alone, or name its flow files")
                    }
                    return app
                }
                try announce(designs, in: path, failures: folder.failures)
                files += designs
                companions += folder.otherFiles
                continue
            }
            let isSwift = FilePath.fileExtension(of: path) == "swift"
            let bytes = try InputFile.read(
                path, limit: isSwift ? FlowFile.sizeLimit : Self.jsonSizeLimit,
                sort: isSwift ? "a flow file" : "graph JSON")
            if !isSwift && Self.isJSON(bytes, path: path) {
                guard inputs.count == 1 else {
                    throw CommandError.usage("\(path) is a whole graph, so it must be the only input")
                }
                var json = try input(Graph(json: bytes, file: path), kind: .json, root: folders[0], files: [path])
                if sourceUse != .none { json.sourceFolder = sourceFolder(of: json) }
                return json
            }
            files.append(FlowFile(path: path, bytes: bytes))
            guard isSwift || files.last?.importsDSL == true else {
                throw CommandError.failure(
                    "\(path) is neither a flow file, which imports FlowDescription, nor graph JSON")
            }
        }
        return try read(
            files.uniqued { Self.identity($0.path) }, companions: companions, root: FilePath.commonFolder(of: folders))
    }

    func configuration(for root: String) throws -> Configuration {
        try Configuration(path: configurationPath ?? Configuration.nearest(to: root))
    }

    /// The scan that counts in place of a folder's flow files. `--flow` asks for those.
    private func app(beside designs: [FlowFile], in folder: FlowFolder, at path: String) throws -> Input? {
        let wantsApp =
            switch preference {
            case .design: designs.allSatisfy { ScanStamp.isIntact(in: $0.bytes) }
            case .app: true
            case .flowFiles: false
            }
        guard wantsApp, !arguments.has(Self.flow), !designs.isEmpty, !folder.otherFiles.isEmpty,
            let app = try scanIfApp(directory: path)
        else { return nil }
        let names = listed(designs.map { FilePath.relative($0.path, to: path) }, limit: 3)
        Console.note("the folder holds an app, so that was scanned; to read \(names), name it as INPUT")
        return app
    }

    private func announce(_ files: [FlowFile], in path: String, failures: [FileError]) throws(CommandError) {
        guard !files.isEmpty else {
            throw .failure(
                "\(path) holds no flow files; a scan takes one folder, so pass it alone, or the folder above it")
        }
        guard !isQuiet else { return }
        for failure in failures { Console.warning(failure.description) }
        Console.status("Reading \(counted(files.count, "flow file")) in \(path) (--source scans it as app source)")
    }

    private func read(_ files: [FlowFile], companions: [FlowFile], root: String) throws -> Input {
        let cache = FlowCache(
            in: cachesFlows ? cacheDirectory : nil, files: files, companions: companions, root: root,
            flowName: arguments[Self.flow])
        if let graph = cache?.graph {
            return try input(
                graph, kind: .flow, root: root, files: files.map(\.path), otherFiles: companions.map(\.path))
        }
        let (graph, warnings) = try FlowReader(files: files, companions: companions)
            .graph(named: arguments[Self.flow]) { flow throws(FlowError) in try Graph(flow, root: root) }
        if !isQuiet { Console.report(warnings) }
        if warnings.isEmpty { cache?.store(graph) }
        return try input(graph, kind: .flow, root: root, files: files.map(\.path), otherFiles: companions.map(\.path))
    }

    private func input(_ graph: Graph, kind: Input.Kind, root: String, files: [String], otherFiles: [String] = [])
        throws -> Input
    {
        Input(
            graph: graph, kind: kind, root: root, files: files, otherFiles: otherFiles,
            configuration: try configuration(for: root))
    }

    private func sourceFolder(of json: Input) -> String? {
        let folders = SourceRoot.candidates(for: json.graph, savedIn: json.root)
        if folders.count == 1 { return folders.first }
        guard sourceUse == .linking else { return nil }
        let cause = folders.isEmpty ? "are in no folder of this repository" : "are in \(listed(folders, limit: 3))"
        Console.warning("the files that the graph names \(cause), so its paths are taken from \(json.root)")
        return nil
    }

    static func identity(_ path: String) -> String { FileSystem.resolved(path) ?? path }

    private static func isJSON(_ bytes: [UInt8], path: String) -> Bool {
        FilePath.fileExtension(of: path) == "json"
            || bytes.asUTF8?.first { $0 > 0x20 } == UInt8(ascii: "{")
    }
}
