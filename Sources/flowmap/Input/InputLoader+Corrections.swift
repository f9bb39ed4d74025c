import FlowAnalysis
import FlowGraph
import FlowScanner
import FlowSupport
import FlowSyntax

extension InputLoader {
    /// The corrections files that count in some folders. A broken configuration is reported where it is used.
    func correctionsFiles(for folders: [String]) -> [String] {
        let configurations =
            folders.uniqued().compactMap(Configuration.nearest) + [configurationPath].compactMap(\.self)
        return configurations.uniqued().compactMap { (try? Configuration(path: $0))?.corrections }
    }

    /// A folder's flow files, less those that only correct a scan.
    func designs(in folder: FlowFolder) -> [FlowFile] {
        let source = [arguments[Self.source]].compactMap { $0.map(FilePath.absolute) }
        let folders = folder.flowFiles.map { FilePath.folder(of: $0.path) } + source
        let corrections = Set(correctionsFiles(for: folders).map(Self.identity))
        return folder.flowFiles.filter { !corrections.contains(Self.identity($0.path)) }
    }

    /// Read before the scan, so that a missing file costs no wait.
    func readCorrections(of configuration: Configuration) throws -> FlowFile? {
        guard let path = correctionsPath ?? configuration.corrections else { return nil }
        guard FileSystem.status(of: path)?.kind == .file else {
            let message =
                "\"corrections\" names \(path), and there is no such file; its path starts at this file's folder"
            let source = configuration.path.map { SourcePosition(file: $0, line: 1) }
            throw FlowError([Finding(rule: "invalid-configuration", severity: .error, message: message, source: source)]
            )
        }
        return FlowFile(path: path, bytes: try InputFile.read(path, limit: FlowFile.sizeLimit, sort: "a flow file"))
    }

    func correct(_ scan: ScanResult, in root: String, with file: FlowFile) throws -> (Graph, ScanEvidence) {
        var (evidence, stale) = (scan.evidence, [Finding]())
        let (graph, warnings) = try FlowReader(files: [file]).graph(named: nil) { flow throws(FlowError) in
            let corrected = try CorrectedScan(scan.graph, evidence: scan.evidence, corrections: flow, root: root) {
                scan.paths.compactMap { try? FileSystem.read(FilePath.join(root, $0), upTo: FlowFile.sizeLimit) }
            }
            (evidence, stale) = (corrected.evidence, corrected.warnings)
            return corrected.graph
        }
        if !isQuiet { Console.report(warnings + stale) }
        return (graph, evidence)
    }
}
