import FlowDocs
import FlowRendering
import FlowSupport

/// `flowmap docs`: writes architecture docs, checks that they are current, or keeps them so.
struct DocsCommand: Command {
    private static let output: Option = Option("output", short: "o", value: "DIR", help: "The folder to write into.")
    private static let format: Option = Option(
        "format", of: DocsFormat.self, help: "Default: what DIR has; else docc in a .docc catalog; else markdown.")
    private static let check: Option = Option(
        "check", help: "Write nothing; name what is stale, and exit with 1 if anything is.")
    private static let watch: Option = Option("watch", help: "Rebuild on every change. An open HTML page reloads.")
    private static let inModule: Option = Option(
        "in-module", help: "The DocC catalog is a module's, so add no root page.")
    /// For the benchmark, which hands the same diagrams to `dot`.
    private static let dotFolder: Option = Option(
        "dot-folder", value: "DIR", help: "Also write the DOT of each diagram that is drawn.", isHidden: true)

    static let usage: Usage = Usage(
        name: "docs", summary: "Write architecture docs as Markdown, DocC or a static site.",
        operands: "INPUT... -o DIR",
        discussion: InputLoader.discussion,
        options: [output, .force, format, .sourceURL, .screenshots, check, watch, inModule, dotFolder]
            + InputLoader.options,
        examples: [
            "flowmap docs MyApp/ -o site --format html", "flowmap docs Flows/ -o docs/navigation",
            "flowmap docs Flows/ -o Sources/App/App.docc/Navigation", "flowmap docs Flows/ -o docs/navigation --check",
        ])

    func run(_ arguments: Arguments) throws {
        guard let folder = arguments[Self.output], !folder.isEmpty, folder != "-" else {
            throw CommandError.usage("name the folder for the docs with -o DIR")
        }
        guard arguments.has(Self.watch) else { return try build(arguments, into: folder) { _ in } }
        guard !arguments.has(Self.check) else { throw CommandError.usage("give --check or --watch, not both") }
        guard !arguments.operands.contains("-") else { throw CommandError.usage("--watch cannot watch standard input") }
        let inputs = arguments.operands + [arguments[InputLoader.source]].compactMap { $0 }
        let others = [arguments[.screenshots], arguments[InputLoader.config]].compactMap { $0 }
        var watcher = FileWatcher(inputs + others, ignoring: folder)
        while true {
            do {
                try build(arguments, into: folder) { watcher.alsoWatch($0) }
            } catch CommandError.usage(let message) {
                throw CommandError.usage(message)
            } catch {
                Console.report(error)
            }
            Console.status("Watching for changes; Control-C stops")
            watcher.waitForChange()
        }
    }

    /// `uses` hears of the files that the input turns out to name.
    private func build(_ arguments: Arguments, into folder: String, uses: ([String]) -> Void) throws {
        let format: DocsFormat? = arguments.choice(Self.format)
        _ = try arguments.sourceLinks(root: nil)
        var loader = InputLoader(arguments)
        loader.cachesFlows = true
        loader.sourceUse = arguments.has(.sourceURL) ? .linking : .reading
        // Before they are read, so that mending a broken one starts a build too.
        let given = arguments.operands + [arguments[InputLoader.source]].compactMap { $0 }
        uses(loader.correctionsFiles(for: given.map(FilePath.absolute)))
        var input = try loader.load()
        let screenshots = arguments.screenshots(for: input)
        uses(screenshots.paths + input.files + [Configuration.nearest(to: input.root)].compactMap { $0 })
        let options = Docs.Options(
            format: format, screenshots: screenshots, sourceLinks: try arguments.sourceLinks(root: input.sourceRoot),
            joinsModule: arguments.has(Self.inModule))
        var topology = Topology(input.graph)
        let findings = try input.findings(in: topology)
        if !input.configuration.hide.isEmpty {
            input.hideScreens()
            topology = Topology(input.graph)
        }
        let docs = Docs(topology, findings: findings, options: options, calls: input.calls)
        guard !arguments.has(Self.check) else { return try report(docs.staleFiles(in: folder), in: folder) }

        let report = try docs.write(to: folder, engine: .contained, isForced: arguments.has(.force))
        report.warnings.forEach(Console.warning)
        let removed = report.removed.isEmpty ? "" : ", removed \(report.removed.count)"
        Console.status(
            "Wrote \(counted(report.written.count, "file"))\(removed), left \(report.unchanged) unchanged; "
                + "start at \(FilePath.join(folder, report.overview))")
        if let dotFolder = arguments[Self.dotFolder] {
            try FileSystem.createDirectory(dotFolder)
            for (path, diagram) in report.drawn {
                let name = FilePath.name(of: path) + ".dot"
                try FileSystem.write(Array(diagram.dot(theme: .light).utf8), to: FilePath.join(dotFolder, name))
            }
        }
    }

    private func report(_ stale: [Docs.StaleFile], in folder: String) throws {
        guard !stale.isEmpty else { return Console.status("The docs in \(folder) are current") }
        let root = FilePath.absolute(folder)
        for file in stale {
            Console.status("\(FilePath.join(root, file.path)): error: \(file.reason.rawValue) [stale-docs]")
        }
        throw CommandError.failure(
            "the docs have \(counted(stale.count, "stale file")); run this again without --check")
    }
}
