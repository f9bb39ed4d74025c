import FlowGraph

/// Settles what only all coordinators together can say, and drops the moves that others make redundant.
struct MoveCleaner {
    private typealias Move = CoordinatorFacts.Move

    private(set) var coordinators: [CoordinatorFacts]

    init(_ found: [CoordinatorFacts]) {
        coordinators = found
        for position in found.indices { coordinators[position].moves.removeAll { $0.link?.play != nil } }
        for position in coordinators.indices { Self.findEntry(of: &coordinators[position]) }
        let entries = Dictionary(uniqueKeysWithValues: coordinators.map { ($0.type.name, $0.moves.filter(\.isEntry)) })
        for position in coordinators.indices {
            let moves = coordinators[position].moves.map { Self.withoutBareEvent(Self.withoutGuessedLink($0)) }
            coordinators[position].moves =
                Self.withoutRedundant(
                    Self.withoutPlainLandings(moves, entries), of: coordinators[position].type.name)
                + Self.withoutPlainLandings(
                    found[position].moves.filter { $0.link?.play != nil && !$0.kind.isBack }, entries)
        }
    }

    /// Where nothing was seen to start a coordinator, the one place that nothing else leads to is where it begins.
    private static func findEntry(of facts: inout CoordinatorFacts) {
        guard facts.type.name != ScreenHomes.implied, !facts.moves.contains(where: { $0.origin == .entry }) else {
            return
        }
        let reached = Set(facts.moves.filter { $0.origin != .unknown && $0.from != $0.to }.map(\.to))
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

    /// A start that can land on each of its child's entries need not say where.
    private static func withoutPlainLandings(_ moves: [Move], _ entries: [String: [Move]]) -> [Move] {
        func landings(of child: String, passed: [String]) -> Set<CoordinatorFacts.Place> {
            entries[child, default: []].reduce(into: []) { found, entry in
                switch entry.to {
                case .screen(let screen):
                    found.insert(
                        .init(coordinator: entry.isToSharedScreen ? ScreenHomes.implied : child, screen: screen))
                case .coordinator(let next) where !passed.contains(next):
                    found.formUnion(entry.lands.map { [$0] } ?? landings(of: next, passed: passed + [next]))
                default: break
                }
            }
        }
        func start(_ move: Move) -> Move {
            var start = move.untraced
            (start.lands, start.condition, start.source) = (nil, nil, SourcePosition(file: "", line: 0))
            return start
        }
        let taken = Dictionary(grouping: moves.filter { $0.lands != nil }, by: start).mapValues {
            Set($0.compactMap(\.lands))
        }
        return moves.map { move in
            guard case .coordinator(let child) = move.to, move.lands != nil,
                taken[start(move)]?.isSuperset(of: landings(of: child, passed: [child])) == true
            else { return move }
            var plain = move
            plain.lands = nil
            return plain
        }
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
                && rivals.contains {
                    $0.origin != .unknown && ($0.to == nil || $0.from != $0.to)
                        && (move.lands == nil || [nil, move.lands].contains($0.lands))
                }
            let isVaguer =
                move.kind == .show
                && rivals.contains {
                    $0.kind != .show && ($0.from == move.from && $0.sender == move.sender || move.origin == .unknown)
                }
                || move.isGuess
                    && rivals.contains {
                        !$0.isGuess && $0.from == move.from && $0.sender == move.sender && $0.origin == move.origin
                            && $0.lands == move.lands
                    }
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
