import FlowDescription
import FlowGraph
import FlowSupport

/// Turns declarations into a graph's facts, and collects every mistake on the way.
struct FlowResolver {
    private typealias Member = Siblings.Member
    private typealias Match = NameDirectory.Match

    /// The coordinator, and perhaps the screen, in whose body a word stands.
    private struct Context {
        let coordinator: Member
        var screen: Member?

        var node: NodeID { (screen ?? coordinator).id }
    }

    /// What corrections can lean on, beyond the words of their own flow.
    struct Background {
        /// The names that renamed nodes had in the scan.
        let formerNames: [NodeID: String]
        let parents: [NodeID: [NodeID]]
    }

    private let directory: NameDirectory
    private let isCorrection: Bool
    private var graph: Graph
    private var implied: NodeID?
    private var findings: [Finding] = []
    private var parents: [NodeID: [NodeID]] = [:]
    /// Resolved last, since `.parent` needs all starts.
    private var references: [(reference: StatedReference, context: Context)] = []

    static func resolve(_ flow: Flow) throws(FlowError) -> Graph {
        let (graph, mistakes) = attempt(flow, against: nil)
        guard mistakes.isEmpty else { throw FlowError(mistakes) }
        return graph
    }

    /// A fact that has a mistake may be in the graph, with the mistake's position as its source.
    static func attempt(_ flow: Flow, against background: Background?) -> (graph: Graph, mistakes: [Finding]) {
        let declared: [(coordinator: Coordinator, screens: [Screen])] = flow.body.compactMap { declaration in
            guard case .coordinator(let coordinator) = declaration.content else { return nil }
            return (
                coordinator,
                coordinator.body.compactMap { if case .screen(let screen) = $0.content { screen } else { nil } }
            )
        }
        var resolver = FlowResolver(
            directory: NameDirectory(declared, formerNames: background?.formerNames ?? [:]),
            isCorrection: background != nil,
            graph: Graph(name: flow.name, summary: flow.summary))
        resolver.parents = background?.parents ?? [:]
        resolver.implied =
            zip(declared, resolver.directory.coordinators.members).first(where: \.0.coordinator.implied)?.1.id
        resolver.add(flow)
        // A piece that is used twice would give each of its mistakes twice.
        return (resolver.graph, resolver.findings.uniqued().inSourceOrder())
    }

    private init(directory: NameDirectory, isCorrection: Bool, graph: Graph) {
        self.isCorrection = isCorrection
        self.directory = directory
        self.graph = graph
    }

    private mutating func add(_ flow: Flow) {
        checkNames(directory.coordinators, .coordinator)
        var members: ArraySlice<Member> = directory.coordinators.members[...]
        for declaration in flow.body {
            switch declaration.content {
            case .coordinator(let coordinator):
                if let member = members.popFirst() { add(coordinator, as: member) }
            case .move(let move) where move.startsChild: addRoot(move)
            case .deepLink(let link): add(link)
            default: reportMisplaced(declaration)
            }
        }
        for (reference, context) in references { add(reference, in: context) }
        guard let first = graph.coordinators.first else {
            return report(.emptyFlow, "the flow \(flow.name.quoted) has no Coordinator", at: flow.place)
        }
        if graph.roots.isEmpty && !isCorrection { graph.roots = [Graph.Root(to: first.id)] }
    }

    private mutating func add(_ coordinator: Coordinator, as member: Member) {
        if coordinator.implied && member.id != implied {
            report(.misplaced, "a flow has at most one implied coordinator", at: coordinator.place)
        }
        graph.coordinators.append(Graph.Coordinator(coordinator, id: member.id))
        let screens = directory.screens(of: member)
        checkNames(screens, .screen)
        var members: ArraySlice<Member> = screens.members[...]
        for declaration in coordinator.body {
            guard case .screen(let screen) = declaration.content, let shown = members.popFirst() else {
                add(declaration, in: Context(coordinator: member))
                continue
            }
            graph.screens.append(Graph.Screen(screen, id: shown.id, coordinator: member.id))
            for inner in screen.body { add(inner, in: Context(coordinator: member, screen: shown)) }
        }
    }

    private mutating func add(_ declaration: Declaration, in context: Context) {
        switch declaration.content {
        case .move(let move): add(move, in: context)
        case .reference(let reference): references.append((reference, context))
        default: reportMisplaced(declaration)
        }
    }

    private mutating func addRoot(_ start: Move) {
        if start.after != nil || start.via != nil || start.origin != nil || start.sender != nil || start.lands != nil {
            report(.misplaced, "a launch point takes no after:, via:, origin:, sender: or lands:", at: start.place)
        }
        if start.control != nil { report(.misplaced, "a launch point takes no control:", at: start.place) }
        if start.guessed { report(.misplaced, "a launch point cannot be guessed", at: start.place) }
        guard let target = start.target,
            let root = id(of: directory.coordinator(target, for: start.word), at: start.place)
        else { return }
        graph.roots.append(Graph.Root(start, to: root))
    }

    private mutating func add(_ link: DeepLink) {
        let match: Match = directory.node(link.target, in: link.coordinator, home: nil)
        guard let target = id(of: match, at: link.place) else { return }
        let home = directory.coordinators.members.first { $0.id == target }
        if link.lands != nil && home == nil {
            report(.misplaced, "lands: is for a link to a coordinator", at: link.place)
        }
        graph.deepLinks.append(
            Graph.DeepLink(
                pattern: link.pattern, to: target, lands: screen(link.lands, home: home, at: link.place),
                summary: link.summary, guessed: link.guessed, source: SourcePosition(link.place))
        )
    }

    private mutating func add(_ move: Move, in context: Context) {
        let target = move.target.flatMap { id(of: match($0, for: move, in: context), at: move.place) }
        let after = move.after.flatMap { id(of: directory.coordinator($0), at: move.place) }
        if context.screen != nil && (move.origin != nil || move.sender != nil) {
            let label = move.origin != nil ? "origin:" : "sender:"
            report(
                .misplaced, "\(label) is for a coordinator's own moves; move this one out of the Screen", at: move.place
            )
        }
        let implied: Transition.Origin = move.trigger == nil && move.after == nil ? .entry : .event
        let origin = context.screen != nil ? .screen : move.origin?.inGraph ?? implied
        if move.startsChild, let target, parents[target]?.last != context.coordinator.id {
            parents[target, default: []].append(context.coordinator.id)
        }
        var transition = Transition(move, from: context.node, to: target, origin: origin, after: after)
        transition.sender = screen(move.sender, home: context.coordinator, at: move.place)
        if let lands = move.lands {
            transition.lands = screen(
                lands, home: move.target.flatMap { try? directory.coordinator($0).get() }, at: move.place)
        }
        graph.transitions.append(transition)
    }

    private mutating func screen(_ mention: ScreenMention?, home: Member?, at place: Place) -> NodeID? {
        mention.flatMap {
            id(of: directory.screen(.name($0.name), in: $0.coordinator.map(Mention.name), home: home), at: place)
        }
    }

    private func match(_ target: Mention, for move: Move, in context: Context) -> Match {
        if move.startsChild { return directory.coordinator(target, for: move.word) }
        if move.kind == .select { return directory.node(target, in: move.coordinator, home: context.coordinator) }
        // Whether a screen is the implied coordinator's depends on the rest of the app, which a correction need not know.
        if isCorrection, move.coordinator == nil, directory.screens(of: context.coordinator).matches(target).isEmpty,
            let shared = directory.coordinators.members.first(where: { $0.id == implied }),
            !directory.screens(of: shared).matches(target).isEmpty
        {
            return directory.screen(target, of: shared)
        }
        return (move.coordinator.map { directory.coordinator($0) } ?? .success(context.coordinator)).flatMap { owner in
            guard owner.id == context.coordinator.id || owner.id == implied else {
                let advice = "use Start(\(owner.name.quoted), as: …)"
                return .failure(
                    .init(mistake: .misplaced, "in: of \(move.word) is for the implied coordinator; \(advice)"))
            }
            return directory.screen(target, of: owner, for: move.word)
        }
    }

    private mutating func add(_ reference: StatedReference, in context: Context) {
        if reference.from == .viewModel && context.screen == nil {
            return report(.misplaced, "a reference from: .viewModel belongs inside its Screen", at: reference.place)
        }
        let from = Holder(
            node: reference.from == .presenter ? context.coordinator.id : context.node,
            part: reference.from.inGraph)
        for target in targets(of: reference, in: context) {
            graph.references.append(
                Reference(
                    from: from, to: Holder(node: target, part: reference.to.part.inGraph),
                    strength: reference.strength.inGraph, via: reference.via,
                    source: SourcePosition(reference.place)))
        }
    }

    private mutating func targets(of reference: StatedReference, in context: Context) -> [NodeID] {
        let match: Match
        switch reference.to.node {
        case .parents:
            if let found = parents[context.coordinator.id] { return found }
            match = .failure(.init("no coordinator starts \(context.coordinator.name.quoted), so it has no .parent"))
        case .coordinator(let name):
            match = name.map { directory.coordinator(.name($0)) } ?? .success(context.coordinator)
        case .enclosingScreen:
            let advice = "outside a Screen, say which: .screen(\"Name\") or .viewModel(of: \"Name\")"
            match = context.screen.map(Match.success) ?? .failure(.init(advice))
        case .screen(let name, let owner):
            let host: Match = owner.map { directory.coordinator(.name($0)) } ?? .success(context.coordinator)
            match = host.flatMap { directory.screen(.name(name), of: $0) }
        }
        return id(of: match, at: reference.place).map { [$0] } ?? []
    }

    private mutating func id(of match: Match, at place: Place) -> NodeID? {
        switch match {
        case .success(let member): return member.id
        case .failure(let failure):
            report(
                failure.mistake, failure.message + (findings.count < Suggestion.limit ? failure.hint() : ""), at: place)
            return nil
        }
    }

    private mutating func checkNames(_ siblings: Siblings, _ sort: NodeSort) {
        for member in siblings.members where member.name.isEmpty {
            report(.emptyName, "a \(sort.rawValue) needs a name", at: member.place)
        }
        for (first, again) in siblings.repeats {
            report(
                .duplicateName,
                "there is already a \(sort.rawValue) named \(again.name.quoted); rename one, or merge them",
                at: again.place,
                notes: [Finding.Note(message: "the first is here", source: SourcePosition(first.place))])
        }
    }

    private mutating func reportMisplaced(_ declaration: Declaration) {
        let (message, place) =
            switch declaration.content {
            case .coordinator(let word):
                ("a Coordinator belongs directly inside the Flow; use Start to make it a child", word.place)
            case .screen(let word): ("a Screen belongs directly inside a Coordinator", word.place)
            case .move(let move): ("\(move.word) belongs inside a Screen or a Coordinator", move.place)
            case .deepLink(let word): ("a DeepLink belongs directly inside the Flow", word.place)
            case .reference(let word):
                ("a reference belongs inside the Screen or Coordinator that holds it", word.place)
            case .removal(let word):
                (
                    isCorrection
                        ? "a Remove cannot stand inside another"
                        : "Remove is only for the file that \"corrections\" names in .flowmap.json, which is no input by itself",
                    word.place
                )
            }
        report(.misplaced, message, at: place)
    }

    private mutating func report(_ mistake: Mistake, _ message: String, at place: Place, notes: [Finding.Note] = []) {
        findings.append(
            Finding(
                rule: mistake.rawValue, severity: .error, message: message, source: SourcePosition(place), notes: notes)
        )
    }
}
