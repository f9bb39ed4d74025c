import FlowDescription
import FlowGraph
import FlowSupport
import SwiftSyntax

/// Reads a flow from Swift source, and runs none of its code.
///
/// ```swift
/// let flow = try FlowReader(files: [FlowFile(path: "Shop.swift", text: source)]).flow()
/// ```
public struct FlowReader: Sendable {
    private let files: [FlowFile]
    private let companions: [FlowFile]

    /// Constants and typealiases may be in any of the files.
    public init(files: [FlowFile]) { self.init(files: files, companions: []) }

    /// `companions` are looked into only for a name that `files` lack.
    package init(files: [FlowFile], companions: [FlowFile]) {
        self.files = files
        self.companions = companions
    }

    /// The only flow in the files, or the one with this name or in the constant of this name.
    public func flow(named name: String? = nil) throws(FlowError) -> Flow {
        let reading = read(name)
        guard let flow = reading.flow, !reading.hasErrors else { throw FlowError(reading.findings) }
        return flow
    }

    /// Reads and resolves, so that the mistakes of both steps come in one run.
    package func graph(
        named name: String?, resolve: (Flow) throws(FlowError) -> Graph
    ) throws(FlowError) -> (graph: Graph, warnings: [Finding]) {
        let reading = read(name)
        guard let flow = reading.flow else { throw FlowError(reading.findings) }
        var findings = reading.findings
        do {
            let graph = try resolve(flow)
            if !reading.hasErrors { return (graph, findings) }
        } catch {
            // A part that could not be read may well declare the missing name.
            findings += error.findings.filter {
                reading.isComplete || !["unknown-target", "empty-flow"].contains($0.rule)
            }
        }
        throw FlowError(findings.inSourceOrder())
    }

    private struct Reading: Sendable {
        var flow: Flow?
        var findings: [Finding]
        var isComplete: Bool = false

        var hasErrors: Bool { findings.contains { $0.severity == .error } }
    }

    private func read(_ name: String?) -> Reading {
        Workers.withLargeStack {
            do throws(FlowError) {
                let parsed: [ParsedFile] = try parse()
                let symbols: SymbolTable = SymbolTable(files: parsed, companions: companions)
                let chosen: FlowCandidate = try FlowCandidate.choose(name, in: parsed, symbols: symbols)
                let evaluator: FlowEvaluator = FlowEvaluator(symbols: symbols)
                let value: Value = evaluator.value(of: ExprSyntax(chosen.call), in: chosen.file)
                let flow: Flow? = if case .flow(let flow) = value { flow } else { nil }
                return Reading(
                    flow: flow, findings: evaluator.findings.inSourceOrder(), isComplete: evaluator.isComplete)
            } catch {
                return Reading(findings: error.findings)
            }
        }
    }

    private func parse() throws(FlowError) -> [ParsedFile] {
        var parsed: [ParsedFile] = []
        var findings: [Finding] = []
        for result in Workers.map(files, { file in Result { () throws(FlowError) in try ParsedFile(file) } }) {
            switch result {
            case .success(let file): parsed.append(file)
            case .failure(let error): findings += error.findings
            }
        }
        findings += parsed.flatMap(\.syntaxErrors)
        guard findings.isEmpty else { throw FlowError(findings.inSourceOrder()) }
        return parsed
    }
}
