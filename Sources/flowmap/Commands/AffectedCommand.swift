import FlowAnalysis
import FlowSupport

struct AffectedCommand: Command {
    private enum Format: String, CaseIterable {
        case text, json
    }

    private static let base: Option = Option(
        "base", value: "GITREF", help: "Take the files that differ from this revision, in place of FILE.")
    private static let format: Option = Option("format", of: Format.self, help: "Text by default.")

    static let usage: Usage = Usage(
        name: "affected", summary: "List the screens that some files are part of, each with its way from launch.",
        operands: "DIR (FILE... | --base GITREF)", discussion: "DIR is an app's folder, or the graph JSON of its scan.",
        options: [base, format] + InputLoader.scanOptions,
        examples: ["flowmap affected MyApp/ --base origin/main"])

    func run(_ arguments: Arguments) throws {
        let (app, named) = (arguments.operands.prefix(1), arguments.operands.dropFirst())
        guard !app.isEmpty, named.isEmpty == arguments.has(Self.base) else {
            throw CommandError.usage("name an app's folder, and then either files or --base GITREF")
        }
        var loader = InputLoader(arguments)
        (loader.preference, loader.sourceUse, loader.extent) = (.app, .reading, .sketches)
        let input = try loader.load(paths: Array(app))
        let (topology, root) = (Topology(input.graph), InputLoader.identity(input.sourceRoot))
        let known = Set(AffectedScreens.files(of: topology))
        let files =
            try arguments[Self.base].map { try changes(since: $0, under: root) }
            ?? named.map { try path(of: $0, from: root, known: known) }
        let affected = AffectedScreens(by: files, in: topology)
        try Console.print(arguments.choice(Self.format) == Format.json ? affected.json : affected.text)
    }

    /// A file is named from the working folder, or as the graph names it.
    private func path(of file: String, from root: String, known: Set<String>) throws(CommandError) -> String {
        for place in [FilePath.absolute(file), FilePath.join(root, file)] {
            guard let status = FileSystem.status(of: place) else { continue }
            guard status.kind != .directory else { throw .failure("\(place) is a folder; name the files in it") }
            return FilePath.relative(InputLoader.identity(place), to: root)
        }
        guard known.contains(file) else { throw .failure("there is no file \(file.quoted), here or in \(root)") }
        return file
    }

    /// Git also lists a file that was only touched.
    private func changes(since name: String, under root: String) throws -> [String] {
        let difference = try RevisionDifference(from: Revision(named: name, around: root))
        for module in difference.lackingSubmodules {
            Console.warning(
                "changes in the submodule \(module.path) are left out, since its earlier commit is not fetched")
        }
        let same = difference.files.filter { (try? FileSystem.read($0.path, limit: $0.bytes.count + 1)) == $0.bytes }
        return difference.changed.subtracting(same.map(\.path)).filter { FilePath.contains($0, in: root) }.sorted()
            .map { FilePath.relative($0, to: root) }
    }
}
