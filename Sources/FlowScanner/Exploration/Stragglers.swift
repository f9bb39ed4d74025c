import FlowSupport

/// The types whose code bears on screens and that no run has made. Those that make others come first.
struct Stragglers: SimulationPart {
    unowned let simulation: Simulation
    private var pending: [NamedType] = []
    private var names: [NamedType: Set<String>] = [:]

    init(simulation: Simulation) {
        self.simulation = simulation
        let unmade = index.mappedFiles.flatMap { file in
            file.words.headings.filter {
                $0.keyword == .type && !index.uses.isDouble($0.name)
                    && !index.references.reach(ofType: $0.name).isDisjoint(with: .interface)
                    || $0.keyword == .type && !$0.following.isEmpty && !index.uses.isDouble($0.name)
                        && index.likelyRole(ofTypeNamed: $0.name) == .page
            }.flatMap { index.types(of: (file, $0)) }
        }.uniqued().filter { !$0.isExternal && !isMade($0) }
        var (seen, order): (Set<NamedType>, [NamedType]) = ([], [])
        let byName = Dictionary(grouping: unmade.filter(mayMatter), by: \.simpleName)
        func visit(_ type: NamedType) {
            guard seen.insert(type).inserted else { return }
            let named = index.parts(of: type).flatMap(\.declaration.code).mentionedNames.flatMap { byName[$0] ?? [] }
            for next in named.sorted(by: Self.isEarlier) { visit(next) }
            order.append(type)
        }
        let all = byName.values.joined().sorted(by: Self.isEarlier).reversed()
        for type in all.filter({ index.role(of: $0) == .page }) + all { visit(type) }
        pending = order.filter(isWorthStarting)
    }

    mutating func next() -> NamedType? {
        while let type = pending.popLast() {
            // With no launch to go by, a screen that has no moves is worth drawing only where no code shows any.
            let isIdle = !record.hasLaunch && index.role(of: type) == .page && !index.reach(of: type).contains(.moves)
            guard !isMade(type), !(isIdle && record.placements.contains { $0.context.trace != nil }) else { continue }
            if mayBeMade(type) { return type }
        }
        return nil
    }

    /// The one screen whose code, or whose helpers' code, makes a screen of that type.
    func onlyMaker(of type: NamedType) -> Instance? {
        guard index.role(of: type) != .other else { return nil }
        // Code that has run without making it was not asked for it.
        guard
            index.makers(of: type).allSatisfy({
                !index.functions(of: $0, making: type).allSatisfy(machine.calls.hasRun)
            })
        else { return nil }
        let makers = index.makers(of: type).map { simulation.latest[$0].flatMap(simulation.home(of:)) }
        return Set(makers.map { $0?.type }).count == 1 ? makers[0] : nil
    }

    private static func isEarlier(_ one: NamedType, _ other: NamedType) -> Bool {
        (one.file?.path ?? "", one.declaration?.line ?? 0) < (other.file?.path ?? "", other.declaration?.line ?? 0)
    }

    private func isMade(_ type: NamedType) -> Bool {
        simulation.latest[type].map { index.role(of: type) == .other ? $0.isInitialized : $0.isCreated } ?? false
    }

    private func mayMatter(_ type: NamedType) -> Bool {
        switch index.role(of: type) {
        case .other: !index.isUIKitView(type) && index.enclosing(type).map(index.role(of:)) != .view
        case .view: !record.hasLaunch || index.reach(of: type).contains(.moves) || index.isShownSomewhere(type)
        default: true
        }
    }

    /// Where launch shows something, a type that no code names is dead.
    private func isWorthStarting(_ type: NamedType) -> Bool {
        !index.isLaunchType(type) && (!record.hasLaunch || index.uses.isUsed(type.simpleName)) && mayShowAnything(type)
    }

    /// It parses all that makes the type, so it is asked only of one that is still not made when its turn comes.
    private func mayBeMade(_ type: NamedType) -> Bool {
        !index.isOnlyForUnsentCases(type) && (index.descendants(of: type).isEmpty || !index.makers(of: type).isEmpty)
    }

    private func mayShowAnything(_ type: NamedType) -> Bool {
        switch index.role(of: type) {
        case .other:
            return type.declaration?.kind == .class && (!record.hasLaunch || index.reach(of: type).contains(.moves))
        case .view:
            return index.isShownSomewhere(type) || ScreenTitles.hasModifier(type, in: index)
                || !record.hasLaunch && index.makers(of: type).isEmpty
                    && (index.reach(of: type).contains(.moves) || index.fields(declaredIn: type).count > 1)
        case .page, .tabs, .pager: return true
        default: return index.reach(of: type).contains(.moves)
        }
    }
}
