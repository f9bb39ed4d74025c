import FlowGraph

/// Settles what only all coordinators together can say, and drops the moves that others make redundant.
struct MoveCleaner {
    private typealias Move = CoordinatorFacts.Move

    private(set) var coordinators: [CoordinatorFacts]

    init(_ linked: [CoordinatorFacts]) {
        coordinators = linked
        for position in coordinators.indices {
            coordinators[position].moves = coordinators[position].moves.map(Self.withoutGuessedLink)
        }
        let starts: [CoordinatorFacts.Node?: [Move]] = Dictionary(
            grouping: coordinators.flatMap(\.moves), by: \.to)
        for position in coordinators.indices {
            Self.findEntries(
                of: &coordinators[position], startedBy: starts[.coordinator(coordinators[position].type.name)] ?? [])
        }
        let entries = Dictionary(
            uniqueKeysWithValues: coordinators.map {
                ($0.type.name, Self.ownEntries(of: $0))
            })
        for position in coordinators.indices {
            coordinators[position].moves = Self.withoutRedundant(
                coordinators[position].moves.map { Self.withKindOfChild(Self.withoutBareEvent($0), entries) },
                of: coordinators[position].type.name)
        }
    }

    private static func findEntries(of facts: inout CoordinatorFacts, startedBy starts: [Move]) {
        guard facts.type.name != ScreenHomes.implied else { return }
        guard !facts.moves.contains(where: { $0.origin == .entry }) else { return }
        if let first = starts.lazy.compactMap(\.firstScreen).first {
            if !facts.screens.contains(where: { $0.type == first.type }) { facts.screens.insert(first, at: 0) }
            facts.moves.insert(Move(origin: .entry, to: .screen(first.type), kind: .root, source: first.source), at: 0)
            return
        }
        // With no start method, the one place that nothing else leads to is where it begins.
        let reached = Set(
            facts.moves.filter { $0.origin != .unknown && $0.from != $0.to }.map(\.to))
        let unreached: [Int] = facts.moves.indices.filter {
            facts.moves[$0].origin == .unknown && facts.moves[$0].kind.isForward
                && !reached.contains(facts.moves[$0].to)
        }
        // One that others' screens ask for moves has taken over what is on screen already.
        guard Set(unreached.map { facts.moves[$0].to }).count == 1,
            !facts.moves.contains(where: { $0.sender != nil && $0.from == nil })
        else { return }
        for position in unreached { (facts.moves[position].origin, facts.moves[position].trigger) = (.entry, nil) }
    }

    private static func ownEntries(of facts: CoordinatorFacts) -> [Move] {
        let entries: [Move] = facts.moves.filter { $0.origin == .entry && $0.kind.isForward }
        return entries.filter { if case .screen = $0.to { true } else { false } }.nonEmpty ?? entries
    }

    private static func withoutGuessedLink(_ move: Move) -> Move {
        var plain = move
        if let link = move.link, !link.isEntry && link.length == 0 || move.kind.isBack || move.origin == .entry {
            plain.link = nil
        }
        return plain
    }

    /// An event that has no name, child or screen says no more than an unknown cause.
    private static func withoutBareEvent(_ move: Move) -> Move {
        var plain = move
        if move.origin == .event && move.trigger == nil && move.from == nil && move.sender == nil {
            plain.origin = .unknown
        }
        return plain
    }

    /// A child that is only told to start shows itself, so its entry says how.
    private static func withKindOfChild(_ move: Move, _ entries: [String: [Move]]) -> Move {
        if move.kind == .show,
            let told = move.firstRoutes.lazy.compactMap({ NavigationVerb.forwardKind(of: $0, []) })
                .first(where: { $0 != .show })
        {
            var known = move
            known.kind = told
            return known
        }
        guard move.kind == .show, case .coordinator(let child) = move.to, let first = entries[child]?.first,
            entries[child]?.allSatisfy({ $0.kind == first.kind }) == true,
            [.push, .present, .root].contains(first.kind)
        else { return move }
        var known = move
        (known.kind, known.style) = (first.kind, first.style)
        return known
    }

    private static func withoutRedundant(_ moves: [Move], of owner: String) -> [Move] {
        struct Key: Hashable {
            let origin: Transition.Origin
            let from: CoordinatorFacts.Node?
            let to: CoordinatorFacts.Node?
            let kind: Transition.Kind
            let trigger: String?
            let sender: CoordinatorFacts.Place?
            let lands: CoordinatorFacts.Place?
            let link: LinkPattern?
            var control: String?

            init(_ move: Move) {
                (origin, from, to, kind, sender, lands) = (
                    move.origin, move.from, move.to, move.kind, move.sender, move.lands
                )
                (trigger, link, control) = (move.origin == .unknown ? nil : move.trigger, move.link, move.control)
            }

            /// The same, whatever was tapped.
            var uncontrolled: Key {
                var key = self
                key.control = nil
                return key
            }
        }
        let byTarget = Dictionary(grouping: moves, by: \.to)
        var seen: Set<Key> = []
        let firstColumn = moves.first { $0.kind == .detail && $0.origin == .entry }?.to
        let controlled = Set(moves.filter { $0.control != nil }.map { Key($0).uncontrolled })
        let conditions = Dictionary(grouping: moves, by: Key.init).mapValues { Set($0.map(\.condition)) }
        return moves.compactMap { move in
            let alike = byTarget[move.to] ?? []
            let rivals = move.to != nil ? alike : alike.filter { $0.kind == move.kind }
            let isExplained =
                move.origin == .unknown && move.link == nil
                && rivals.contains { $0.origin != .unknown && ($0.to == nil || $0.from != $0.to) }
            let isVaguer =
                move.kind == .show
                && rivals.contains { $0.kind != .show && ($0.from == move.from || move.origin == .unknown) }
            let isFirstPush =
                move.kind == .push && move.origin == .entry
                && rivals.contains { $0.kind == .root && $0.origin == .entry }
            let isPartOfWhole =
                move.origin == .unknown && move.lands != nil && move.link == nil
                && rivals.contains { $0.lands == nil && $0.kind == move.kind }
            // A column shows one screen at first, and the others when they are chosen.
            let isLaterColumn =
                move.kind == .detail && move.origin == .entry && move.to != firstColumn
                && rivals.contains { $0.kind == .detail && $0.origin == .screen }
            let isSaidByItsScreen =
                move.sender.map { sender in
                    sender.coordinator == owner
                        && rivals.contains {
                            $0.from == .screen(sender.screen) && $0.kind == move.kind && $0.lands == move.lands
                        }
                } == true
            guard !isExplained, !isSaidByItsScreen, !isLaterColumn, !isPartOfWhole, !isVaguer, !isFirstPush else {
                return nil
            }
            var kept = move
            if kept.origin == .unknown { kept.trigger = nil }
            let key = Key(move)
            guard !controlled.contains(key) else { return nil }
            // A move that happens under several conditions depends on none of them alone.
            if conditions[key]?.count != 1 { kept.condition = nil }
            return seen.insert(key).inserted ? kept : nil
        }
    }
}
