import FlowAnalysis
import FlowGraph
import FlowSupport

extension Input {
    /// The graph with absolute paths, so that its findings can stand beside those of another input.
    var locatedGraph: Graph {
        var located = graph
        located.updatePositions {
            SourcePosition(file: FilePath.join(sourceRoot, $0.file), line: $0.line, column: $0.column)
        }
        return located
    }

    /// What the rules find, under the configuration and less what comments ignore. Paths are as in `topology`.
    func findings(in topology: Topology) throws -> [Finding] {
        ignoreComments.apply(to: try Checker(options: checkOptions()).findings(in: topology))
    }

    /// How code differs from this design, with absolute paths. Where both have a setting, the design's counts.
    func drift(from code: Input) throws -> [Finding] {
        var options = try code.checkOptions()
        options.rules.merge(try checkOptions().rules) { _, design in design }
        return ignoreComments.apply(to: Drift(options: options).findings(design: locatedGraph, code: code.locatedGraph))
    }

    /// Of a file that the graph names.
    func contents(of file: String) -> [UInt8]? {
        // Graph JSON can name any path, and only a plain file is safe to read to its end.
        let path = FilePath.join(sourceRoot, file)
        guard FileSystem.status(of: path)?.kind == .file else { return nil }
        return try? FileSystem.read(path, limit: InputLoader.jsonSizeLimit)
    }

    private var ignoreComments: IgnoreComments { IgnoreComments { contents(of: $0) } }

    private func checkOptions() throws(CommandError) -> CheckOptions {
        do {
            return try CheckOptions(settings: configuration.rules, isScanned: kind == .scan)
        } catch {
            throw .failure("\(configuration.path ?? Configuration.fileName): \(error)")
        }
    }
}
