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
    /// `keep` takes what is slow to free.
    init(
        of app: ScannedApp, index: SymbolIndex, reader: ResourceReader, options: ScanOptions, crew: Crew,
        keep: (AnyObject) -> Void
    ) {
        options.progress?(.following, 0, 1)
        let findsLeaks = options.extent == .leaks
        Self.readAhead(index, on: crew)
        let simulation = Simulation(index: index, options: options)
        keep(simulation)
        let launchTypes = crew.runAmongChores {
            index.configuredLaunch.nonEmpty ?? index.launchTypes(among: index.apps)
        }
        var collector = crew.runAmongChores {
            AppExplorer(simulation: simulation).run(launching: launchTypes)
            return FactCollector(simulation)
        }
        let (coordinators, started) = (collector.coordinators.dropLast().map(\.type), collector.started)
        // The texts take one core, so the search for leaks has the others meanwhile.
        let ((survey, assembled), search) = Workers.both(
            {
                func assemble() -> (Survey, (graph: Graph, traces: [[Finding.Note]])) {
                    collector.addMovesAndTexts()
                    let survey = Survey(collector, of: simulation)
                    options.progress?(.following, 1, 1)
                    return (survey, GraphAssembler(survey, index: index).graph(named: app.name(in: reader.root)))
                }
                return findsLeaks ? crew.run(assemble) : crew.runAmongChores(assemble)
            },
            { () -> (cast: Cast, verdicts: Verdicts)? in
                guard findsLeaks else { return nil }
                let cast = Cast(
                    launchTypes: launchTypes, coordinators: coordinators,
                    parentless: coordinators.filter { !started.contains($0) }, index: index, crew: crew)
                let rehearsals = Rehearsals(
                    index: index, crew: crew, cast: cast, takesShortcuts: options.takesShortcuts)
                return (cast, rehearsals.verdicts())
            })
        keep(Locked(collector))
        var (graph, traces) = assembled
        if let search { graph.addOwnership(search.verdicts, cast: search.cast, index: index) }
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

    /// The map is one long job, so the other cores parse ahead of it: first all code of the files that bear on screens.
    private static func readAhead(_ index: SymbolIndex, on crew: Crew) {
        let files = Dictionary(grouping: index.files) { file in
            file.words.headings.contains { !index.references.reach(ofType: $0.name).isDisjoint(with: .interface) }
        }
        let others = files[false, default: []].sorted { $0.size > $1.size }
        crew.addChores(for: files[true, default: []]) { $0.readAhead(withBodies: false) }
        crew.addChores(for: files[true, default: []]) { $0.readAhead(withBodies: true) }
        crew.addChores(for: others) { $0.readAhead(withBodies: false) }
        crew.addChores(for: others) { $0.readAhead(withBodies: true) }
    }
}
