import FlowGraph
import FlowSupport

/// Joins the facts of all coordinators into one graph.
struct GraphAssembler {
    private let survey: Survey
    private let index: SymbolIndex
    private let coordinators: [CoordinatorFacts]
    private let links: LinkTargets
    private let ids: [String: NodeID]
    private let names: [String: String]
    private var screens: [CoordinatorFacts.Place: (id: NodeID, name: String)] = [:]

    init(_ survey: Survey, index: SymbolIndex) {
        self.survey = survey
        self.index = index
        coordinators = Self.joined(survey)
        links = LinkTargets(coordinators, resources: index.resources)
        let types = coordinators.map(\.type.name)
        // A coordinator of the app's keeps its name, should that be the same.
        let impliedName = sequence(first: "Screens") { "Other \($0)" }.first { !DisplayNames.of(types).contains($0) }
        let shortNames = zip(types, DisplayNames.of(types)).map { $0 == ScreenHomes.implied ? impliedName ?? $1 : $1 }
        names = Dictionary(uniqueKeysWithValues: zip(types, shortNames))
        let ids = NodeID.make(for: zip(shortNames, types).map { ($0, $1 == ScreenHomes.implied ? nil : $1) })
        self.ids = Dictionary(uniqueKeysWithValues: zip(types, ids))
        for (facts, id) in zip(coordinators, ids) {
            let labels = facts.screens.map(\.label)
            let names = DisplayNames.of(labels)
            let ids = NodeID.make(for: zip(names, facts.screens).map { ($0, $1.type) }, in: id)
            for (label, named) in zip(labels, zip(ids, names)) {
                screens[CoordinatorFacts.Place(coordinator: facts.type.name, screen: label)] = named
            }
        }
    }

    /// A type that two targets or two `#if` branches declare is one coordinator.
    private static func joined(_ survey: Survey) -> [CoordinatorFacts] {
        var merged: [CoordinatorFacts] = []
        for facts in survey.coordinators {
            if merged.last?.type.name == facts.type.name {
                merged[merged.count - 1].merge(facts)
            } else {
                merged.append(facts)
            }
        }
        merged.append(survey.implied)
        return MoveCleaner(ScreenHomes(TabPositions.resolved(merged)).coordinators).coordinators
    }

    /// With the chain of calls behind each move.
    func graph(named name: String) -> (graph: Graph, traces: [[Finding.Note]]) {
        var graph = Graph(name: name, roots: launchPoints.nonEmpty ?? largestFlow)
        var traces: [Transition: [Finding.Note]] = [:]
        let started = Set(
            coordinators.flatMap { facts in
                facts.moves.filter(\.kind.isForward).compactMap(\.to).filter { $0.name != facts.type.name }
            })
        let parentless = Set(survey.parentless.map(\.name))
        for facts in inOrderOfAppearance(from: graph.roots) {
            let isImplied = facts.type.name == ScreenHomes.implied
            guard let id = ids[facts.type.name], !isImplied || isImpliedDrawn else { continue }
            let isStarted =
                started.contains(.coordinator(facts.type.name)) && isImpliedDrawn
                || !parentless.contains(facts.type.name)
            let isLoose = !isImplied && !isStarted && !graph.roots.contains { $0.to == id }
            graph.coordinators.append(
                Graph.Coordinator(
                    id: id, name: names[facts.type.name] ?? facts.type.name, type: isImplied ? nil : facts.type.name,
                    summary: facts.type.declaration?.summary, router: facts.router,
                    hasUnknownEntry: !isImplied && !facts.screens.isEmpty
                        && !facts.moves.contains { $0.origin == .entry },
                    isStartedElsewhere: isLoose && isMentionedElsewhere(facts.type), implied: isImplied,
                    source: facts.type.position))
            add(facts, as: id, to: &graph, traces: &traces)
        }
        if !isImpliedDrawn { graph.unresolved += implied.gaps }
        (graph.deepLinks, graph.unresolved) = (
            graph.deepLinks.uniqued { [$0.pattern, $0.to.rawValue, $0.lands?.rawValue] }, graph.unresolved.uniqued()
        )
        graph.transitions = graph.transitions.uniqued()
        graph = graph.inStableOrder()
        return (graph, graph.transitions.map { traces[$0] ?? [] })
    }

    private func add(
        _ facts: CoordinatorFacts, as id: NodeID, to graph: inout Graph, traces: inout [Transition: [Finding.Note]]
    ) {
        func resolve(_ node: CoordinatorFacts.Node?, isShared: Bool = false) -> NodeID? {
            switch node {
            case .screen(let type):
                screens[.init(coordinator: isShared ? ScreenHomes.implied : facts.type.name, screen: type)]?.id
            case .coordinator(let type): ids[type]
            case nil: nil
            }
        }
        for screen in facts.screens {
            guard let named = screens[.init(coordinator: facts.type.name, screen: screen.label)] else { continue }
            graph.screens.append(
                Graph.Screen(
                    id: named.id, name: named.name, type: screen.type, title: screen.title, coordinator: id,
                    role: screen.role, summary: screen.summary,
                    reporting: screen.reporting, closures: screen.closures, viewModel: screen.viewModel,
                    source: screen.source, declaration: screen.declaration, files: screen.files,
                    elements: screen.elements))
        }
        for move in facts.moves {
            let (target, lands) = (
                resolve(move.to, isShared: move.isToSharedScreen) ?? tab(selectedBy: move),
                move.lands.flatMap { screens[$0]?.id }
            )
            let isLaunchPoint =
                facts.type.name == ScreenHomes.implied && move.origin == .entry && launchesCoordinatorsOnly
            guard move.to == nil || target != nil, !isLaunchPoint else { continue }
            let spelling = LinkSpelling(resources: index.resources)
            let isPlayed = move.link?.play != nil
            let entry = isPlayed ? nil : move.link.flatMap(spelling.name(of:))
            if move.link != nil, entry == nil, let target, move.origin != .screen {
                graph.deepLinks += links.patterns(of: move, spelling).map {
                    Graph.DeepLink(
                        pattern: $0, to: target, lands: links.landsInOnePlace(move) ? lands : nil,
                        guessed: move.isGuess, source: move.source)
                }
                if facts.moves.contains(where: { $0.to == move.to && $0.link == nil && $0.kind.isForward }) { continue }
            }
            guard !isPlayed else { continue }
            var transition = Transition(
                from: move.origin == .screen ? resolve(move.from) ?? id : id, to: target, kind: move.kind,
                origin: entry == nil ? move.origin : .event, style: move.style, via: move.via,
                trigger: entry ?? move.trigger, control: move.control,
                condition: move.condition, passing: move.passing,
                after: move.origin == .event ? resolve(move.from) : nil,
                sender: move.sender.flatMap { screens[$0]?.id },
                lands: lands, guessed: move.isGuess, source: move.source)
            transition.touches = move.touches
            graph.transitions.append(transition)
            traces[transition] = move.trace
        }
        graph.unresolved += facts.gaps.map { Graph.Unresolved(message: $0.message, coordinator: id, source: $0.source) }
    }

    /// A tab may be any coordinator's screen.
    private func tab(selectedBy move: CoordinatorFacts.Move) -> NodeID? {
        guard move.kind == .select,
            let owner = coordinators.first(where: { $0.moves.contains { $0.kind == .tab && $0.to == move.to } })
        else { return nil }
        return move.to.flatMap { screens[.init(coordinator: owner.type.name, screen: $0.name)]?.id }
    }

    private var implied: CoordinatorFacts { coordinators.last ?? CoordinatorFacts(type: index.unknownType) }

    private var isImpliedDrawn: Bool { !implied.screens.isEmpty }

    private var drawn: [CoordinatorFacts] { isImpliedDrawn ? coordinators : coordinators.dropLast() }

    private var launchesCoordinatorsOnly: Bool {
        implied.moves.filter(\.isEntry).allSatisfy { if case .coordinator = $0.to { true } else { false } }
    }

    /// The coordinators that launch starts, or the implied one where launch shows a screen by itself.
    private var launchPoints: [Graph.Root] {
        guard launchesCoordinatorsOnly || !isImpliedDrawn else {
            return ids[ScreenHomes.implied].map { [Graph.Root(to: $0)] } ?? []
        }
        return implied.moves.filter(\.isEntry).compactMap { move in
            move.to.flatMap { ids[$0.name] }.map {
                Graph.Root(to: $0, kind: move.kind == .tab ? .tab : .root, source: move.source)
            }
        }.uniqued(by: \.to)
    }

    /// The parentless coordinator that leads to the most others.
    private var largestFlow: [Graph.Root] {
        let candidates = (survey.parentless.map(\.name).nonEmpty ?? drawn.map(\.type.name)).compactMap { ids[$0] }
        let reach = candidates.map { reachable(from: [$0]).count }
        return zip(candidates, reach).first { $1 == reach.max() }.map { [Graph.Root(to: $0.0)] } ?? []
    }

    private func reachable(from starts: [NodeID]) -> [CoordinatorFacts] {
        let byID = Dictionary(
            uniqueKeysWithValues: coordinators.map { (ids[$0.type.name], $0) })
        var seen: Set<NodeID> = []
        var order: [CoordinatorFacts] = []
        var pending: [NodeID] = starts.reversed()
        while let id = pending.popLast() {
            guard seen.insert(id).inserted, let facts = byID[id] else { continue }
            order.append(facts)
            for case .coordinator(let child) in facts.moves.compactMap(\.to).reversed() {
                pending += ids[child].map { [$0] } ?? []
            }
        }
        return order
    }

    private func inOrderOfAppearance(from roots: [Graph.Root]) -> [CoordinatorFacts] {
        reachable(from: roots.map(\.to) + (survey.parentless + coordinators.map(\.type)).compactMap { ids[$0.name] })
    }

    /// Whether anything but its own code names the type, and so may create it.
    private func isMentionedElsewhere(_ type: NamedType) -> Bool {
        let own = index.files(of: type)
        if index.files(mentioning: type.simpleName).contains(where: { file in !own.contains { $0 === file } }) {
            return true
        }
        return index.storyboards.contains { $0.scenes.contains { $0.customClass == type.simpleName } }
            || own.flatMap(\.facts.types).contains { $0.code.mentionedNames.contains(type.simpleName) }
            || type.declaration?.attributes.contains { $0 == "objc" || $0 == "objcMembers" || $0 == "main" } == true
    }
}
