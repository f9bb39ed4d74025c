import FlowGraph
import FlowSupport

/// All that following an app's code gives, which is the part of a scan that is worth keeping.
struct AppReading: Sendable {
    let graph: Graph
    let warnings: [Finding]
    /// The files other than Swift that were read.
    let resourcePaths: [String]
    let hasLaunch: Bool
    let evidence: ScanEvidence
}

extension AppReading {
    init(of app: ScannedApp, index: SymbolIndex, reader: ResourceReader, options: ScanOptions) {
        let threads = options.threads ?? Workers.coreCount
        // One large coordinator can keep the survey on one core, so the parsing that comes later starts beside it.
        let (survey, declared) = Workers.both(
            { Survey(index: index, options: options) }, { CoverageCount.Declared(index: index, threads: threads) })
        let ((assembled, traces, hasLaunch), verdicts) = Workers.both(
            {
                let assembler = GraphAssembler(survey, index: index)
                let (graph, traces) = assembler.graph(named: app.name(in: reader.root))
                return (graph, traces, assembler.hasLaunch)
            }, { Rehearsals(index: index, survey: survey, options: options).verdicts })
        var graph = assembled
        graph.addOwnership(verdicts, index: index)
        graph = graph.inStableOrder()
        let count = CoverageCount(graph, survey: survey, declared: declared)
        graph.coverage = count.coverage
        graph.unplaced = count.unplaced.map { .init(type: $0.name, source: $0.position) }
        let namesakes = Namesakes.warnings(
            for: survey.coordinators.map(\.type), apps: survey.apps, isPicked: index.appName != nil)
        let mentions = count.unplaced.map { type in
            (type.name, index.files(mentioning: type.simpleName).filter { $0 !== type.file }.map(\.path))
        }
        self.init(
            graph: graph, warnings: reader.warnings + index.launchWarnings + app.files.flatMap(\.warnings) + namesakes,
            resourcePaths: reader.readFiles.map(\.path), hasLaunch: hasLaunch,
            evidence: ScanEvidence(
                calls: traces.map { $0?.notes ?? [] },
                parts: Set((survey.coordinators + survey.launches).flatMap(\.parts).map(\.name)),
                mentions: Dictionary(uniqueKeysWithValues: mentions)))
    }
}
