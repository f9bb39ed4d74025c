import FlowGraph

/// Joins what one coordinator says to what another does about it. That gives a move its sender, and a start its landing.
struct Linker {
    private typealias Move = CoordinatorFacts.Move
    private typealias Place = CoordinatorFacts.Place

    /// What sets off a move or a message, in the coordinator that it happens in.
    private struct Reason: Hashable {
        let coordinator: String
        let origin: Transition.Origin
        let from: CoordinatorFacts.Node?
        let name: String?
        let delegator: String?
        var assumptions: Assumptions
        let control: String?
        let link: LinkPattern?
        let isOnlyForLinks: Bool

        init(of move: Move, in coordinator: String) {
            (self.coordinator, origin, from, assumptions) = (coordinator, move.origin, move.from, move.assumptions)
            (delegator, control, link) = (move.delegator, move.control, move.link)
            isOnlyForLinks = move.isOnlyForLinks
            name = move.origin == .unknown ? move.method ?? move.trigger : move.trigger
        }
    }

    /// Where a chain of calls begins: at a control on a screen, or at a link.
    private struct Source: Hashable {
        var place: Place?
        var control: String?
        var link: LinkPattern?
    }

    private struct Call: Hashable {
        let cases: [String]
        let isPassingOn: Bool
        var reason: Reason
    }

    private struct Address: Hashable {
        let coordinator: String
        let name: String?
    }

    private(set) var coordinators: [CoordinatorFacts]
    private let onlyScreens: [String: String?]
    /// The coordinators that show something when they are plainly started.
    private let withEntry: Set<String>
    private let showingMethods: [String: Set<String>]
    private let starts: [CoordinatorFacts.Node?: [Move]]
    /// The calls on a coordinator and the reports of its children, by name.
    private var incoming: [Address: [Call]] = [:]

    init(_ coordinators: [CoordinatorFacts]) {
        self.coordinators = coordinators
        let facts = Dictionary(coordinators.map { ($0.type.name, $0) }) { first, _ in first }
        withEntry = Set(facts.filter { $1.moves.contains(where: \.isEntry) }.keys)
        showingMethods = facts.mapValues {
            Set($0.moves.filter { $0.kind.isForward && !$0.isOnlyForLinks }.compactMap(\.method))
        }
        onlyScreens = facts.mapValues(\.onlyScreen)
        starts = Dictionary(grouping: coordinators.flatMap(\.moves).filter(\.kind.isForward), by: \.to).mapValues(
            Self.withoutReruns)
        for caller in coordinators {
            for message in caller.messages {
                if let target = message.target { deliver(message, from: caller.type.name, to: target) }
            }
            for case .coordinator(let child) in Set(caller.moves.compactMap(\.to)).sorted(by: { $0.name < $1.name }) {
                for report in facts[child]?.messages ?? [] where report.target == nil {
                    deliver(report, from: child, to: caller.type.name)
                }
            }
        }
        incoming = incoming.mapValues { $0.uniqued() }
        for position in coordinators.indices {
            let own = coordinators[position]
            self.coordinators[position].moves = own.moves.flatMap { linked($0, in: own.type.name) }
        }
        let entries = Dictionary(self.coordinators.map { ($0.type.name, $0.moves.filter(\.isEntry)) }) { first, _ in
            first
        }
        for position in coordinators.indices {
            self.coordinators[position].moves = self.coordinators[position].moves.flatMap { Self.landed($0, entries) }
        }
    }

    /// A start that was only run again for its other branches says nothing of how the child begins.
    private static func withoutReruns(_ starts: [Move]) -> [Move] {
        let lines = Set(starts.filter(\.isEntry).map(\.source))
        return starts.filter { !$0.isOnlyForLinks && ($0.origin != .unknown || !lines.contains($0.source)) }
    }

    private mutating func deliver(_ message: CoordinatorFacts.Message, from sender: String, to receiver: String) {
        let call = Call(
            cases: message.cases, isPassingOn: message.isPassingOn, reason: Reason(of: message.cause, in: sender))
        for name in message.names { incoming[Address(coordinator: receiver, name: name), default: []].append(call) }
    }

    /// The move once for each cause that is known for it.
    private func linked(_ move: Move, in coordinator: String) -> [Move] {
        guard move.origin == .unknown || move.origin == .event, move.link?.isEntry != true else { return [move] }
        if !move.isOnlyForLinks && isNeverAskedFor(Reason(of: move, in: coordinator)) {
            var unasked = move
            (unasked.origin, unasked.from) = (.unknown, nil)
            return [unasked]
        }
        // A flow that gives up on what it was asked to show is not left by the screen that asked.
        if move.kind == .finish, move.origin == .unknown, !move.isOnlyForLinks, let method = move.method,
            showingMethods[coordinator]?.contains(method) == true
        {
            return [move]
        }
        var known: [Reason: [Source]] = [:]
        let sent = senders(for: Reason(of: move, in: coordinator), known: &known).map { sender in
            var caused = move
            (caused.origin, caused.trigger, caused.sender) = (.event, move.trigger ?? move.method, sender.place)
            (caused.control, caused.link) = (sender.control, sender.link)
            return caused
        }
        guard !move.isOnlyForLinks else { return sent }
        let isEntry =
            move.origin == .unknown && move.kind.isForward
            && starts[.coordinator(coordinator), default: []].contains {
                Self.start($0, leadsTo: move)
                    && (move.assumptions.areMet(by: $0.firstRoutes) || !withEntry.contains(coordinator))
            }
        // A URL that a coordinator takes apart is a link, though no caller is seen to pass one.
        let unsent = move.link?.length ?? 0 > 0 && !sent.contains { $0.link != nil } ? [move] : []
        guard isEntry else { return (sent + unsent).nonEmpty ?? [move] }
        var entry = move
        (entry.origin, entry.route, entry.trigger, entry.link) = (.entry, move.trigger, nil, nil)
        return [entry] + sent
    }

    /// Whether each report of the child's that sets it off carries a case that leads elsewhere.
    private func isNeverAskedFor(_ reason: Reason) -> Bool {
        guard reason.origin == .event, case .coordinator(let child) = reason.from else { return false }
        let reports = incoming[Address(coordinator: reason.coordinator, name: reason.name), default: []].filter {
            $0.reason.coordinator == child
        }
        return !reports.isEmpty && !reports.contains { reason.assumptions.allow($0.cases) }
    }

    private func senders(for reason: Reason, known: inout [Reason: [Source]]) -> [Source] {
        if reason.link?.isEntry == true { return [Source(link: reason.link)] }
        if let places = known[reason] { return places }
        known[reason] = []
        let heard = incoming[Address(coordinator: reason.coordinator, name: reason.name), default: []]
        let calls: [Call]
        switch (reason.origin, reason.from) {
        case (.screen, .screen(let screen)):
            return [Source(place: Place(coordinator: reason.coordinator, screen: screen), control: reason.control)]
        case (.event, .coordinator(let child)):
            calls = heard.filter { $0.reason.coordinator == child && reason.assumptions.allow($0.cases) }
        case (.unknown, _):
            calls = heard.filter { [nil, $0.reason.coordinator].contains(reason.delegator) }.compactMap { call in
                if reason.assumptions.areMet(by: call.cases) { return call }
                // Whoever gave the route to the caller must have given a case that leads here.
                guard call.isPassingOn, call.reason.origin == .unknown,
                    let both = reason.assumptions.joined(with: call.reason.assumptions)
                else { return nil }
                var passed = call
                passed.reason.assumptions = both
                return passed
            }
        default: return []
        }
        var found = calls.flatMap { senders(for: $0.reason, known: &known) }.map { source in
            Source(
                place: source.place, control: source.link == nil ? reason.control ?? source.control : nil,
                link: source.link.map { reason.link?.following($0) ?? $0 })
        }.uniqued()
        if found.isEmpty, case .coordinator(let child) = reason.from, let only = onlyScreens[child] ?? nil {
            found = [Source(place: Place(coordinator: child, screen: only))]
        }
        if reason.isOnlyForLinks { found.removeAll { $0.link == nil } }
        known[reason] = found
        return found
    }

    /// Whether what a parent calls and passes as it starts a child leads to this move of the child's.
    private static func start(_ start: Move, leadsTo move: Move) -> Bool {
        guard move.assumptions.allow(start.firstRoutes) else { return false }
        let route = move.route ?? move.trigger
        guard let method = move.method else { return route.map(start.firstRoutes.contains) ?? (move.origin == .entry) }
        return start.firstMethods.contains(method)
            || route.map(start.firstRoutes.contains) == true && start.firstMethods.isEmpty
    }

    /// A start that takes only some of its child's entries, once for each screen that it can land on.
    private static func landed(_ start: Move, _ entries: [String: [Move]]) -> [Move] {
        guard start.kind.isForward, case .coordinator(let child) = start.to, let all = entries[child] else {
            return [start]
        }
        let possible = all.filter { self.start(start, leadsTo: $0) }
        let taken =
            possible.filter { $0.assumptions.areMet(by: start.firstRoutes) }.nonEmpty
            ?? possible
        guard !taken.isEmpty, Set(taken.map(\.to)).count < Set(all.map(\.to)).count else { return [start] }
        // Of tabs that have no screen around them, the first is the one that appears.
        let firstTab = taken.first { $0.kind == .tab }?.to
        return taken.filter { $0.kind != .tab || $0.to == firstTab }.flatMap { entry in
            landings(of: entry, in: child, entries, visited: [child]).map { place in
                var landed = start
                landed.lands = place
                if start.kind == .show { (landed.kind, landed.style) = (entry.kind, entry.style) }
                return landed
            }
        }.nonEmpty ?? [start]
    }

    private static func landings(
        of move: Move, in coordinator: String, _ entries: [String: [Move]], visited: Set<String>
    )
        -> [Place]
    {
        switch move.to {
        case .screen(let screen): return [Place(coordinator: coordinator, screen: screen)]
        case .coordinator(let child) where !visited.contains(child):
            let all = entries[child] ?? []
            return (all.filter { start(move, leadsTo: $0) }.nonEmpty ?? all).flatMap {
                landings(of: $0, in: child, entries, visited: visited.union([child]))
            }.uniqued()
        default: return []
        }
    }
}
