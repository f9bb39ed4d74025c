import FlowGraph
import FlowSupport

/// All that following an app's code gives, which is the part of a scan that is worth keeping.
struct AppReading: Sendable {
    let graph: Graph
    let warnings: [Finding]
    let lacks: [Finding]
    /// The files other than Swift that were read.
    let resourcePaths: [String]
    let hasLaunch: Bool
    let evidence: ScanEvidence
}

extension AppReading {
    init(of app: ScannedApp, index: SymbolIndex, reader: ResourceReader, options: ScanOptions, crew: Crew) {
        options.progress?(.following, 0, 1)
        if options.findsLeaks { crew.addChores(for: index.files) { Rehearsals.prepare($0, in: index) } }
        let survey = crew.runAmongChores { Survey(Simulation(index: index, options: options)) }
        options.progress?(.following, 1, 1)
        var (graph, traces) = GraphAssembler(survey, index: index).graph(named: app.name(in: reader.root))
        if options.findsLeaks {
            let cast = Cast(
                launchTypes: survey.launchTypes, coordinators: survey.coordinators.map(\.type),
                parentless: survey.parentless, index: index, crew: crew)
            let rehearsals = Rehearsals(index: index, crew: crew, cast: cast, takesShortcuts: options.takesShortcuts)
            graph.addOwnership(rehearsals.verdicts(), cast: cast, index: index)
        }
        graph = graph.inStableOrder()
        let count = CoverageCount(graph, survey: survey, index: index)
        graph.unplaced = count.unplaced.map { .init(type: $0.name, source: $0.position) }
        graph.coverage = Graph.Coverage(screens: graph.screenCounts, calls: count.calls)
        let namesakes = Namesakes.warnings(
            for: survey.coordinators.map(\.type), apps: survey.apps, isPicked: index.appName != nil)
        let mentions = count.unplaced.map { type in
            (type.name, index.files(mentioning: type.simpleName).filter { $0 !== type.file }.map(\.path))
        }
        self.init(
            graph: graph, warnings: reader.warnings + index.launchWarnings + app.files.flatMap(\.warnings) + namesakes,
            lacks: LackRanking.notes(for: survey.lacks), resourcePaths: reader.readFiles.map(\.path),
            hasLaunch: survey.hasLaunch,
            evidence: ScanEvidence(
                calls: traces, parts: Set(survey.parts.map(\.name)),
                mentions: Dictionary(uniqueKeysWithValues: mentions)))
    }
}
