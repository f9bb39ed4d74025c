import FlowGraph
import FlowSupport

/// Simulates every candidate, and settles which of them are coordinators. A new one has only tried the likely ones.
struct Survey {
    private(set) var coordinators: [CoordinatorFacts] = []
    /// What the app's delegates or its `App` do, and the screens that no coordinator shows.
    private(set) var launches: [CoordinatorFacts] = []

    let apps: [NamedType]
    let launchTypes: [NamedType]

    private let index: SymbolIndex
    private let options: ScanOptions
    private let crew: Crew
    private let candidates: CoordinatorCandidates
    private var given: [NamedType: Set<NamedType>] = [:]

    init(index: SymbolIndex, options: ScanOptions, crew: Crew) {
        self.index = index
        (self.options, self.crew) = (options, crew)
        apps = index.apps
        launchTypes = index.configuredLaunch.nonEmpty ?? index.launchTypes(among: apps)
        candidates = CoordinatorCandidates(index: index, configured: options.coordinators)
        settle(candidates.likely, isTrial: true)
    }

    var types: Set<NamedType> { Set(coordinators.map(\.type)) }

    /// With each coordinator followed to the end. Which types are coordinators no longer changes after that.
    var settled: Survey {
        var survey = self
        survey.finishTrials()
        let tools = Set(survey.coordinators.flatMap(\.tools))
        survey.settle(candidates.possible.filter { !tools.contains($0) && !isScreensHelper($0) }, isTrial: true)
        survey.finishTrials()
        return survey
    }

    /// With the launch, and the screens that no coordinator shows.
    var completed: Survey {
        var survey = self
        survey.followLaunch()
        return survey
    }

    private mutating func followLaunch() {
        let types = types
        let launchers = launchTypes.nonEmpty ?? hosts(of: parentless)
        let firstScreens = index.configuredLaunch.filter {
            !types.contains($0) && index.role(of: $0) != .other && !index.isLaunchType($0)
        }
        launches = simulate(
            launchers.filter { !types.contains($0) && !firstScreens.contains($0) }, among: types, isOfApp: true
        )
        .sorted { $0.type.name < $1.type.name }
        rewire(among: types)
        let explored = Set(launches.flatMap(\.exploredScreens))
        let screens = coordinators.flatMap(\.handedOver).uniqued().filter { !explored.contains($0) }
        let facts = crew.run {
            let rest = Simulation(
                of: index.unknownType, index: index, coordinators: types, options: options, isOfApp: true)
            Explorer(simulation: rest).run(
                screens: screens.sorted { $0.name < $1.name }, first: firstScreens,
                storyboards: index.configuredLaunch.isEmpty ? index.mainStoryboards : [])
            return FactCollector(rest).facts
        }
        launches.append(facts)
    }

    /// The coordinators that no other starts.
    var parentless: [NamedType] {
        let started = Set(
            coordinators.flatMap { facts in
                facts.moves.filter(\.kind.isForward).compactMap(\.to).filter { $0 != .coordinator(facts.type.name) }
            })
        return coordinators.map(\.type).filter { !started.contains(.coordinator($0.name)) }
    }

    /// A candidate that shows and starts nothing is a tool, so those that used it must run again and enter it.
    /// Trials, which end soon after something is shown, find most tools before any long run has relied on them.
    private mutating func settle(_ candidates: [NamedType], isTrial: Bool) {
        var (types, pending) = (types.union(candidates), candidates)
        while !pending.isEmpty {
            coordinators.removeAll { pending.contains($0.type) }
            coordinators += simulate(pending, among: types, in: .following, isTrial: isTrial)
            let dropped = Set(coordinators.filter { !isCoordinator($0) }.map(\.type))
            types.subtract(dropped)
            coordinators.removeAll { dropped.contains($0.type) }
            pending = coordinators.filter { !$0.consulted.isDisjoint(with: dropped) }.map(\.type)
        }
        coordinators.sort { ($0.type.name, $0.type.file?.path ?? "") < ($1.type.name, $1.type.file?.path ?? "") }
    }

    private mutating func finishTrials() { settle(coordinators.filter(\.isUnfinished).map(\.type), isTrial: false) }

    /// Runs again each coordinator that had to guess at a protocol for which its creators pass something.
    private mutating func rewire(among types: Set<NamedType>) {
        for facts in coordinators + launches { given.merge(facts.given) { $0.union($1) } }
        let guessing = coordinators.filter { facts in
            facts.openProtocols.contains { !given[facts.type, default: []].isDisjoint(with: index.descendants(of: $0)) }
        }
        let rewired = Dictionary(simulate(guessing.map(\.type), among: types).map { ($0.type, $0) }) { first, _ in first
        }
        coordinators = coordinators.map { rewired[$0.type] ?? $0 }
    }

    private func isCoordinator(_ facts: CoordinatorFacts) -> Bool {
        if options.coordinators.contains(where: { $0 == facts.type.name || $0 == facts.type.simpleName }) {
            return true
        }
        guard facts.navigates || facts.isUnfinished else { return false }
        // A base class counts only if something creates it too.
        return index.descendants(of: facts.type).isEmpty || !creators(of: facts.type).isEmpty
    }

    private func simulate(
        _ subjects: [NamedType], among types: Set<NamedType>, in stage: ScanStage? = nil, isOfApp: Bool = false,
        isTrial: Bool = false
    )
        -> [CoordinatorFacts]
    {
        let (index, options, given) = (index, options, given)
        // The largest go first, so that no core is left with a long one at the end.
        let ordered = subjects.sorted { ($0.file?.size ?? 0) > ($1.file?.size ?? 0) }
        return crew.map(ordered, in: stage) { type in
            let simulation = Simulation(
                of: type, index: index, coordinators: types, options: options, isOfApp: isOfApp,
                givenTypes: given[type] ?? [], isTrial: isTrial)
            Explorer(simulation: simulation).run()
            return simulation.endTrial()
                ? CoordinatorFacts(type: type, consulted: simulation.consulted, isUnfinished: true)
                : FactCollector(simulation).facts
        }
    }

    /// Where a folder has no launch, what stands in for one: the views and tab bars that create coordinators.
    private func hosts(of roots: [NamedType]) -> [NamedType] {
        roots.flatMap { creators(of: $0) }.uniqued().filter { type in
            ["UITabBarController", "View"].contains {
                index.inherits(type, from: $0)
            }
        }
    }

    /// A router that its view controller makes, and that points back at it, as in Clean Swift.
    private func isScreensHelper(_ type: NamedType) -> Bool {
        let screens = index.fields(declaredIn: type).filter { $0.declaration.modifiers.contains(.weak) }.compactMap {
            $0.declaration.type?.simpleName
        }
        return !screens.isEmpty
            && creators(of: type).contains { index.role(of: $0) == .page && screens.contains($0.simpleName) }
    }

    /// The other types whose code calls the type's initializer.
    private func creators(of type: NamedType) -> [NamedType] {
        index.files(mentioning: type.simpleName).flatMap { file in
            file.facts.types.filter { $0.name != type.name && $0.creates(type.simpleName) }.map {
                index.lookUp($0.name, from: nil, in: file)
            }
        }
    }
}

extension TypeDeclaration {
    fileprivate func creates(_ name: String) -> Bool {
        if properties.contains(where: {
            $0.initializer != nil && $0.evidentTypeName == name && $0.initializer?.lastName != nil
        }) {
            return true
        }
        return code.containsPart { $0.isCall && $0.lastName == name }
    }
}
