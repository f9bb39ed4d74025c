import FlowGraph
import FlowSupport

/// Turns the record of a finished simulation into plain facts for each coordinator.
struct FactCollector {
    private typealias Move = CoordinatorFacts.Move
    private typealias Node = CoordinatorFacts.Node
    private typealias Chain = Handovers.Chain

    private let simulation: Simulation
    private let appearances: Appearances
    private let boxes: Boxes
    private let handovers: Handovers
    private let chains: [Chain]
    private let byEvent: [Int: [Chain]]
    private let labels: ScreenLabels
    private let conditions: Conditions
    private let passedData: PassedData
    private let controls: ControlTexts
    private let touches: Touches
    private let files: ScreenFiles
    private var facts: [NamedType: CoordinatorFacts] = [:]
    /// For each coordinator, its moves without their calls.
    private var known: [NamedType: Set<Move>] = [:]
    private var listed: Set<CoordinatorFacts.Place> = []
    /// For each screen that is listed, in that order: its coordinator, and the object that was explored.
    private var explored: [(owner: NamedType, screen: Instance)] = []
    private var children: [NamedType: Set<NamedType>] = [:]
    /// What stands for each screen or frame that is a tab.
    private var tabs: [Instance: Node] = [:]

    init(_ simulation: Simulation) {
        let appearances = Appearances(simulation)
        let boxes = Boxes(simulation, appearances: appearances)
        let handovers = Handovers(simulation, appearances: appearances, boxes: boxes)
        (self.simulation, self.appearances, self.boxes, self.handovers) = (simulation, appearances, boxes, handovers)
        chains = Self.withoutIncidental(handovers.chains, of: simulation)
        // The tabs of a coordinator are not named after the view that only frames them.
        for chain in chains where chain.appearance.content.namesake != nil && boxes.owner(of: chain.appearance) != nil {
            let bar = chain.appearance.content
            if simulation.record.placements(in: bar).count(where: simulation.record.endsInScreen)
                >= bar.contents.objects.count
            {
                bar.namesake = nil
            }
        }
        labels = ScreenLabels(chains.map(\.appearance.content.screenType))
        byEvent = Dictionary(grouping: chains, by: \.appearance.context.event)
        (conditions, passedData) = (Conditions(chains.map(\.appearance.placement)), PassedData(simulation: simulation))
        controls = ControlTexts(simulation.index, objects: simulation.machine.instances)
        touches = Touches(controls, objects: simulation.machine.instances)
        files = ScreenFiles(simulation.index, screens: Set(chains.map(\.appearance.content.screenType)))
        for chain in chains {
            for (parent, child) in zip([chain.host] + chain.started, chain.started) {
                children[type(of: parent), default: []].insert(child.type)
            }
        }
        for chain in chains { listScreen(of: chain) }
    }

    /// The coordinators that another starts.
    var started: Set<NamedType> {
        Set(children.filter { !$0.key.isExternal }.flatMap { $0.value.subtracting([$0.key]) })
    }

    /// Working a text out changes the objects, so all else is read off them first.
    mutating func addMovesAndTexts() {
        let given = chains.map { $0.started.first?.object ?? $0.appearance.content }
        let passed = Dictionary(uniqueKeysWithValues: given.uniqued().map { ($0, passedData.text(for: $0)) })
        for (chain, receiver) in zip(chains, given) { addMoves(of: chain, passing: passed[receiver] ?? nil) }
        addMovesBack()
        addSelections()
        addGaps()
        addTitlesAndElements()
    }

    /// With the implied coordinator last.
    var coordinators: [CoordinatorFacts] {
        var all = facts.values.filter { !$0.type.isExternal }.sorted {
            ($0.type.name, $0.type.file?.path ?? "") < ($1.type.name, $1.type.file?.path ?? "")
        }
        all.append(facts[simulation.index.unknownType] ?? CoordinatorFacts(type: simulation.index.unknownType))
        return all
    }

    var parts: Set<NamedType> { simulation.record.parts.union(appearances.parts) }

    /// Alerts would crowd out the screens, so they are kept only for a coordinator that shows nothing else. Going back
    /// to the start may put the first screens in place again, which is no step forward.
    private static func withoutIncidental(_ chains: [Chain], of simulation: Simulation) -> [Chain] {
        func isAlert(_ chain: Chain) -> Bool { simulation.role(of: chain.appearance.content) == .alert }
        let busy = Set(chains.filter { !isAlert($0) }.flatMap { [$0.host?.type] + $0.started.map(\.type) })
        let first = Set(chains.filter { $0.context.cause.origin == .entry }.map(\.appearance.content.type))
        let restarts = Set(simulation.record.backMoves.filter { $0.kind == .popToRoot }.map(\.context.event))
        return chains.filter { chain in
            guard !isAlert(chain) else {
                return (chain.started.last ?? chain.host).map { !busy.contains($0.type) } ?? false
            }
            return chain.context.cause.screen == nil || !restarts.contains(chain.context.event)
                || !first.contains(chain.appearance.content.type) || chain.appearance.placement.manner.kind == .detail
        }
    }

    private func type(of box: Box?) -> NamedType { box?.type ?? simulation.index.unknownType }

    private subscript(type: NamedType) -> CoordinatorFacts {
        get { facts[type] ?? CoordinatorFacts(type: type) }
        _modify { yield &facts[type, default: CoordinatorFacts(type: type)] }
    }

    /// Most moves come many times, so the calls are worded only for the first.
    private mutating func add(_ move: Move, to owner: NamedType, calls: @autoclosure () -> [Finding.Note]) {
        guard known[owner, default: []].insert(move).inserted else { return }
        var traced = move
        traced.trace = calls()
        self[owner].moves.append(traced)
    }

    private static func calls(in context: Context, guess: Guess? = nil) -> [Finding.Note] {
        (context.trace?.notes(moving: context.cause.standIn?.run, to: context.cause.standIn?.call) ?? [])
            + (guess.map { [Finding.Note(message: $0.grounds)] } ?? [])
    }

    private func place(of screen: Instance) -> CoordinatorFacts.Place {
        CoordinatorFacts.Place(coordinator: type(of: handovers.box(of: screen)).name, screen: labels[screen])
    }

    private mutating func listScreen(of chain: Chain) {
        let (content, owner) = (chain.appearance.content, chain.started.last ?? chain.host)
        let homes = owner.map { [$0] } ?? chain.senders.map(handovers.box(of:)).nonEmpty ?? [nil]
        for box in [chain.host] + chain.started {
            guard let box, facts[box.type]?.router == nil else { continue }
            self[box.type].router = box.object?.existingSlot("router")?.value.objects.first.flatMap {
                $0.type.isExternal ? nil : $0.type.name
            }
        }
        for home in homes
        where listed.insert(
            .init(coordinator: type(of: home).name + (type(of: home).file?.path ?? ""), screen: labels[content])
        ).inserted {
            let screen = ScreenFacts(simulation: simulation, files: files).of(
                content, label: labels[content], ownedBy: owner?.object,
                parts: appearances.parts(of: content.original ?? content),
                isHost: appearances.hosts.contains(content) && hasScreens(in: content),
                at: line(of: chain, in: owner))
            self[type(of: home)].screens.append(screen)
            explored.append((type(of: home), content.original ?? content))
        }
    }

    private mutating func addTitlesAndElements() {
        let visits = Dictionary(grouping: simulation.record.visited, by: \.type)
        let titles = ShownTitles(texts: controls.texts)
        let listed = Dictionary(grouping: explored, by: \.owner).sorted { $0.key.name < $1.key.name }.flatMap {
            $0.value.enumerated()
        }
        for (position, entry) in listed where self[entry.owner].screens[position].title == nil {
            self[entry.owner].screens[position].title = titles.title(of: visits[entry.screen.type] ?? [])
        }
        let isSketched = simulation.options.extent >= .sketches
        let sketches = ScreenSketches(chains, controls: controls, objects: simulation.machine.instances)
        var sketched: [NamedType: ScreenSketches.Sketch] = [:]
        for (position, (owner, screen)) in listed {
            let lacksTitle =
                self[owner].screens[position].title == nil
                && ScreenTitles.isPassed(to: screen.type, in: simulation.index)
            guard isSketched || lacksTitle else { continue }
            let sketch = sketched[screen.type] ?? sketches.sketch(of: screen, parts: appearances.parts(of: screen))
            sketched[screen.type] = sketch
            if lacksTitle { self[owner].screens[position].title = sketch.title }
            if isSketched { self[owner].screens[position].elements = sketch.elements }
        }
    }

    private func hasScreens(in host: Instance) -> Bool {
        simulation.record.placements(in: host.original ?? host).contains { appearances.first(of: $0.content) != nil }
    }

    /// The coordinator's own line on the way to a screen.
    private func line(of chain: Chain, in box: Box?) -> SourcePosition {
        let moments = chain.appearance.hops.reversed().map(\.context) + [chain.appearance.content.birth]
        return box.flatMap { box in moments.firstResult { self.boxes.steps(in: $0).first { $0.box == box } } }?.line
            ?? chain.context.position
    }

    private mutating func addMoves(of chain: Chain, passing: String?) {
        let (appearance, content) = (chain.appearance, chain.appearance.content)
        let manner = appearance.placement.manner
        let screen = Node.screen(labels[content])
        let landing = chain.started.last.map { CoordinatorFacts.Place(coordinator: $0.type.name, screen: screen.name) }
        let targets = chain.started.map { Node.coordinator($0.type.name) } + [screen]
        let guess: Guess? =
            chain.context.cause.guess ?? (manner.isHint && manner.kind == .show ? .unshown : nil)
            ?? doubt(about: chain)
        for (position, box) in chain.started.enumerated() {
            let own = self.manner(of: appearance, within: chain.started[position...])
            var entry = Move(
                origin: .entry, to: targets[position + 1], kind: own.kind, source: line(of: chain, in: box))
            entry.style = own.kind == .present ? own.style ?? manner.style : nil
            entry.lands = position + 1 < chain.started.count ? landing : nil
            add(entry, to: box.type, calls: appearance.hops[0].context.trace?.notes() ?? [])
        }
        if manner.kind == .tab { for hop in appearance.hops { tabs[hop.content] = tabs[hop.content] ?? targets[0] } }
        var context = chain.context
        let standsInForLaunch = context.cause.isUnreached && context.cause.origin == .entry && chain.host == nil
        guard !standsInForLaunch || chain.started.isEmpty && !simulation.record.hasLaunch else { return }
        context.link = link(to: appearance, in: context)
        // A real URL only tells where a link leads. The moves on its way are those of the unknown one.
        guard context.link != nil || chain.context.link?.play == nil else { return }
        for (host, caused) in moves(
            manner.kind, in: context, on: chain.sendings, by: chain.host, showing: content)
        {
            var move = caused
            (move.to, move.lands, move.source) = (targets[0], landing, line(of: chain, in: chain.host))
            (move.style, move.isGuess) = (
                manner.kind == .present ? manner.style : nil,
                standsInForLaunch || guess != nil && move.origin != .unknown
            )
            let isByScreen =
                chain.host == nil && move.origin == .screen
                && appearance.placement.container?.type.libraryName != "TabView"
            move.via = manner.via ?? (isByScreen ? .view : nil)
            move.condition = conditions.condition(of: appearance.placement)
            if manner.kind != .tab && move.origin != .entry { move.passing = passing }
            add(move, to: host, calls: Self.calls(in: context, guess: move.isGuess ? guess : nil))
        }
    }

    /// A tap reports to an older screen, which calls a younger one: what that shows depends on its own state.
    private func doubt(about chain: Chain) -> Guess? {
        if chain.context.guards?.isLacking == true { return .lack }
        guard let tapped = chain.context.cause.screen,
            [.push, .present].contains(chain.appearance.placement.manner.kind)
        else { return nil }
        // The calls beyond the tapped screen's own only say how that was made.
        let receivers = chain.context.calls.compactMap(\.receiver).prefix { $0.type !== tapped.type }
        let pages = receivers.filter { simulation.role(of: $0) == .page }.uniqued(by: \.type)
        guard pages.count > 1, pages[0].birthTime > pages[1].birthTime else { return nil }
        let ends: [Instance] = [tapped] + chain.senders + chain.appearance.hops.map(\.content)
        return ends.contains { $0.type === pages[0].type || $0.type === pages[1].type } ? nil : .relay
    }

    /// How far the started coordinators themselves take a screen. What they leave to their parent is their root.
    private func manner(of appearance: Appearance, within started: ArraySlice<Box>) -> Manner {
        let own = appearance.hops.filter { hop in
            !hop.manner.isHint && boxes.steps(in: hop.context).first.map { started.contains($0.box) } == true
        }
        let fillsUnshownStack = appearance.hops.count == 1 && appearance.placement.manner.isLoose
        return fillsUnshownStack ? Manner(.root) : own.last?.manner ?? Manner(.root)
    }

    /// A move with its cause, once for each screen that it happens on, and with the coordinator that has it.
    private func moves(
        _ kind: Transition.Kind, in context: Context, on senders: [Borrowings.Borrowing], by host: Box?,
        showing content: Instance? = nil
    )
        -> [(NamedType, Move)]
    {
        guard context.link?.play.map(simulation.record.trappedLinks.contains) != true else { return [] }
        var move = Move(origin: .unknown, kind: kind, source: context.position)
        move.isOfUnfinishedLink =
            context.link?.play.map { simulation.record.unfinishedLinks.contains($0.url.literals) } ?? false
        (move.trigger, move.link) = (context.cause.trigger, context.link)
        let steps = boxes.steps(in: context)
        let own = steps.firstIndex { $0.box == host }
        if let own { move.source = steps[own].line }
        let caller = own.flatMap { steps[$0...].first { $0.box.type !== host?.type } }?.box.type
        func isChild(_ type: NamedType?) -> Bool {
            type.map { children[self.type(of: host)]?.contains($0) == true } ?? false
        }
        if let own, caller != nil, ![.tab, .embed].contains(kind), context.cause.quality != .route,
            let entry = steps[own].entry.function, !entry.name.isEmpty
        {
            move.trigger = entry.triggerName
        }
        guard !senders.isEmpty else {
            switch context.cause.origin {
            case .entry: (move.origin, move.trigger) = (.entry, nil)
            case .unknown:
                if isChild(caller) && !context.isRerun && context.cause.quality != .route { move.origin = .event }
            case .event, .screen: move.origin = .event
            }
            if move.origin == .event && isChild(caller) && move.link == nil {
                move.from = caller.map { .coordinator($0.name) }
            }
            if context.cause.screen != nil && move.link?.isEntry != true { move.link = nil }
            return [(type(of: host), move)]
        }
        move.link = nil
        move.control = context.cause.control.flatMap {
            controls.text(of: $0, assuming: [content?.birth.assumptions, context.assumptions].compactMap(\.self))
        }
        return senders.map { sending in
            let (sender, home) = (sending.screen, type(of: handovers.box(of: sending.screen)))
            var sent = move
            if kind != .tab {
                sent.touches = touches.of(context, control: move.control, trigger: move.trigger, with: sending.standIns)
            }
            guard let host, host.type !== home else {
                (sent.origin, sent.from) = (.screen, .screen(labels[sender]))
                return (home, sent)
            }
            (sent.origin, sent.sender) = (.event, place(of: sender))
            sent.from = [caller, home].first(where: isChild)?.map { .coordinator($0.name) }
            return (host.type, sent)
        }
    }

    /// A link leads to the last screen that it shows, and not to those that it puts beneath.
    private func link(to appearance: Appearance, in context: Context) -> LinkPattern? {
        guard var link = context.link else { return nil }
        let (placement, birth) = (appearance.placement, appearance.content.birth)
        if birth.event == context.event, link.play == nil, let built = birth.link,
            built.length >= link.length || built.length > 0 && link.shapes.count > 1
        {
            link = built
        }
        let isBeneath = byEvent[context.event, default: []].lazy.map(\.appearance.placement).contains {
            $0.order > placement.order && $0.context.link == context.link
                && $0.content.birth.link?.shapes == birth.link?.shapes && $0.content.birth.guards === birth.guards
                && $0.context.guards === context.guards && $0.content.type !== placement.content.type
                && [.push, .present].contains($0.manner.kind) && placement.manner.kind != .present
        }
        link.parameter = link.parameter ?? Links.parameter(among: placement.content.arguments)
        return isBeneath ? nil : link
    }

    /// Only those of screens: the others are how a coordinator tidies up.
    private mutating func addMovesBack() {
        var finishing: Set<Int> = []
        for report in simulation.record.reports
        where !report.context.cause.isLeaving && report.context.cause.origin != .entry {
            let (box, context) = (Box(type: report.sender.type, object: report.sender), report.context)
            let shown = byEvent[context.event, default: []]
            // A flow that gives up on what it was asked to show is not left by the screen that asked.
            guard facts[box.type] != nil,
                report.receiver.map({ children[$0.type]?.contains(box.type) == true }) ?? true,
                report.sender.birth.event != context.event, !shown.contains(where: { $0.started.contains(box) })
            else { continue }
            finishing.insert(context.event)
            for (host, move) in moves(.finish, in: context, on: handovers.sendings(in: context), by: box) {
                add(move, to: host, calls: Self.calls(in: context))
            }
        }
        let echoing = Set(simulation.record.echoes.map(\.context.event))
        for (kind, context) in simulation.record.backMoves
        where !context.cause.isLeaving && byEvent[context.event] == nil && !echoing.contains(context.event)
            && !finishing.contains(context.event)
        {
            for (host, move) in moves(kind, in: context, on: handovers.sendings(in: context), by: nil)
            where move.origin == .screen {
                var back = move
                back.source = boxes.steps(in: context).first { $0.box.type === host }?.line ?? move.source
                add(back, to: host, calls: Self.calls(in: context))
            }
        }
    }

    private mutating func addSelections() {
        let record = simulation.record
        let named = record.selections.flatMap { target, context in
            target.objects.compactMap { tabs[$0] }.map { (Optional($0), Int?.none, context) }
        }
        for (target, position, context) in named + record.selectedPositions.map({ (nil, $0.position, $0.context) }) {
            let host = boxes.steps(in: context).first?.box
            for (host, move) in moves(.select, in: context, on: handovers.sendings(in: context), by: host)
            where move.origin != .entry {
                var select = move
                (select.to, select.tabPosition) = (target, position)
                add(select, to: host, calls: Self.calls(in: context))
            }
        }
    }

    private mutating func addGaps() {
        func site(of context: Context) -> (owner: NamedType, line: SourcePosition) {
            let step = boxes.steps(in: context).first.flatMap {
                $0.distance == 0 && facts[$0.box.type] != nil ? $0 : nil
            }
            let home = step?.box ?? handovers.sendings(in: context).first.flatMap { handovers.box(of: $0.screen) }
            return (home.flatMap { facts[$0.type]?.type } ?? type(of: nil), step?.line ?? context.position)
        }
        let record = simulation.record
        let explained = Set(
            record.placements.map {
                boxes.steps(in: $0.context).first.flatMap { $0.distance == 0 ? $0.line : nil } ?? $0.context.position
            })
        var gaps =
            record.gaps.map { ($0.message, site(of: $0.context)) }.filter { !explained.contains($0.1.line) }
            + record.foreignViews.map {
                ("\($0.type.name) is not in the scanned source, so it is not drawn", site(of: $0.birth))
            }
        for chain in chains where simulation.index.objectiveCClasses.contains(chain.appearance.content.type.name) {
            gaps.append(
                (
                    "\(chain.appearance.content.type.name) is written in Objective-C, so its moves are not known",
                    site(of: chain.context)
                ))
        }
        gaps += handovers.blindTaps.map { ("cannot tell which route is sent here", site(of: $0)) }
        gaps += simulation.machine.cutOffs.map {
            ("stopped following the code here, since \($0.reason)", (type(of: nil), $0.position))
        }
        for (message, site) in gaps {
            self[site.owner].gaps.append(Graph.Unresolved(message: message, source: site.line))
        }
    }
}
