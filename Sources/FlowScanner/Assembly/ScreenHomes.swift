import FlowGraph
import FlowSupport

/// Gives a coordinator to each screen that only other screens show.
///
/// Such a screen stays with a coordinator if only that one's screens lead to it. Any other is the implied coordinator's.
struct ScreenHomes {
    private typealias Move = CoordinatorFacts.Move

    /// The name under which the implied coordinator's facts are kept, which no type has.
    static let implied: String = ""

    private let found: [CoordinatorFacts]
    /// For each coordinator, the screens that it shows itself.
    private var own: [String: Set<String>] = [:]
    /// For each other screen, the coordinators whose screens lead to it.
    private var claims: [String: Set<String>] = [:]

    init(_ found: [CoordinatorFacts]) {
        self.found = found
        for facts in found where facts.type.name != Self.implied {
            let isSelfShown = Dictionary(
                facts.moves.filter(\.kind.isForward).map { ($0.to, $0.via == .view && $0.origin == .screen) }
            ) { $0 && $1 }
            own[facts.type.name] = Set(facts.screens.map(\.label).filter { isSelfShown[.screen($0)] != true })
        }
        var hasGrown = true
        while hasGrown {
            hasGrown = false
            for facts in found {
                for move in facts.moves where move.kind.isForward {
                    hasGrown = claim(by: move, in: facts.type.name) || hasGrown
                }
            }
        }
    }

    /// The same facts, with each screen and its moves where they belong.
    var coordinators: [CoordinatorFacts] {
        let positions = Dictionary(zip(found.map(\.type.name), 0...), uniquingKeysWith: min)
        var result = found
        for position in result.indices { (result[position].screens, result[position].moves) = ([], []) }
        for facts in found {
            for screen in facts.screens {
                if let home = positions[home(of: screen.label, seenIn: facts.type.name)] {
                    result[home].screens.append(screen)
                }
            }
            for move in facts.moves {
                let (home, moved) = placed(move, seenIn: facts.type.name)
                if let position = positions[home] { result[position].moves.append(moved) }
            }
        }
        for position in result.indices { result[position].screens = result[position].screens.uniqued(by: \.label) }
        return result
    }

    private mutating func claim(by move: Move, in coordinator: String) -> Bool {
        guard case .screen(let target) = move.to, own[coordinator]?.contains(target) != true else { return false }
        var claimants = [coordinator]
        if case .screen(let source) = move.from, own[coordinator]?.contains(source) != true {
            claimants = Array(claims[source] ?? [])
        }
        let before = claims[target]?.count ?? 0
        claims[target, default: []].formUnion(claimants)
        return claims[target]?.count != before
    }

    private func home(of screen: String, seenIn coordinator: String) -> String {
        if own[coordinator]?.contains(screen) == true { return coordinator }
        return claims[screen].flatMap { $0.count == 1 ? $0.first : nil } ?? Self.implied
    }

    private func rehomed(_ place: CoordinatorFacts.Place) -> CoordinatorFacts.Place {
        CoordinatorFacts.Place(coordinator: home(of: place.screen, seenIn: place.coordinator), screen: place.screen)
    }

    private func placed(_ move: Move, seenIn coordinator: String) -> (coordinator: String, move: Move) {
        var placed = move
        (placed.sender, placed.lands) = (move.sender.map(rehomed), move.lands.map(rehomed))
        var host = coordinator
        if case .screen(let source) = move.from {
            host = home(of: source, seenIn: coordinator)
            let isCoordinators =
                move.via == nil && (move.kind.isForward || move.kind == .finish) && coordinator != Self.implied
            let isToOwnScreen = move.to.map { own[coordinator]?.contains($0.name) == true } ?? false
            if host != coordinator && (isCoordinators || isToOwnScreen) {
                (placed.origin, placed.from, placed.sender) = (.event, nil, .init(coordinator: host, screen: source))
                host = coordinator
            }
        }
        if case .screen(let target) = move.to {
            placed.isToSharedScreen = home(of: target, seenIn: coordinator) != host
        }
        return (host, placed)
    }
}
