import FlowSupport

/// Says what the real URLs that were played have found: each leads where no URL that says less does.
struct PlayedLinks {
    private typealias Move = CoordinatorFacts.Move

    private struct Landing: Hashable {
        let to: CoordinatorFacts.Node?
        let screen: String?

        init(_ move: Move) { (to, screen) = (move.to, move.lands?.screen) }

        var name: String? { screen ?? to?.name }

        /// Which coordinator is started on the way depends on what ran before.
        func isLike(_ other: Landing) -> Bool {
            name == other.name || to == other.to && (screen == nil || other.screen == nil)
        }
    }

    /// A URL that opens more has met a test that the machine could not work out.
    private static let mostLandings: Int = 2

    private var found: [LinkPattern.Play: [Landing]] = [:]
    /// The moves of the run with an unknown URL.
    private let open: [Move]

    init(_ moves: [CoordinatorFacts.Move], resources: AppResources) {
        let open = moves.filter { $0.link?.play == nil }
        self.open = open
        var all: [LinkPattern.Play: [Move]] = [:]
        for move in moves { if let play = move.link?.play { all[play, default: []].append(move) } }
        for (play, own) in all where play.url.saysSomething {
            let vaguer = all.filter { other, _ in
                other.entry == play.entry && other.url.covers(play.url)
                    && (other.order < play.order || !play.url.covers(other.url))
            }
            let known = Set(vaguer.values.joined().map(Landing.init))
            let new = own.filter { move in !known.contains(where: Landing(move).isLike) }
            let expected = open.filter { $0.link?.shapes.contains(where: play.url.has) == true }.map(Landing.init)
            guard expected.isEmpty || !own.contains(where: \.isOfUnfinishedLink) else { continue }
            let confirmed = new.filter { expected.contains(where: Landing($0).isLike) }
            // What other events have left behind can open more than a plain URL does.
            let targets = (play.url.namedQuery.isEmpty ? confirmed.nonEmpty : nil) ?? new
            // A link that sets up the app's frame on its way does not lead there.
            let landings = (targets.filter(\.goesOn).nonEmpty ?? targets).map(Landing.init)
            let isDecided = Set(landings.map(\.name)).count <= Self.mostLandings
            if !confirmed.isEmpty || isDecided && play.url.canArrive(at: resources) { found[play] = landings.nonEmpty }
        }
    }

    func isTarget(of move: CoordinatorFacts.Move) -> Bool {
        move.link?.play.flatMap { found[$0] }?.contains(Landing(move)) == true
    }

    /// Whether URLs of that form have opened one of the screens that it was thought to, and so stand for it.
    func settle(_ shape: LinkPattern.Shape) -> Bool {
        let landings = found.filter { $0.key.url.has(shape) }.values.joined()
        return open.contains { $0.link?.shapes.contains(shape) == true && landings.contains(where: Landing($0).isLike) }
    }

    /// The name under which a part of the path goes to the screen, which only the run with an unknown URL can follow.
    func parameter(of move: CoordinatorFacts.Move) -> String? {
        guard let url = move.link?.play?.url else { return nil }
        return open.firstResult {
            Landing($0).isLike(Landing(move)) && $0.link?.shapes.contains(where: url.has) == true
                ? $0.link?.parameter : nil
        }
    }
}

extension SampleURL {
    fileprivate var saysSomething: Bool {
        !words.isEmpty || !namedQuery.isEmpty
            || scheme != Self.hole && !scheme.hasPrefix("http")
    }

    /// Of a shape, the order of the path may not be known, nor its host.
    fileprivate func has(_ shape: LinkPattern.Shape) -> Bool {
        let wanted = Self.words(in: [shape.host ?? ""] + shape.path)
        guard !wanted.isEmpty else {
            return !shape.query.isEmpty && shape.query.keys.allSatisfy(query.map(\.name).contains)
        }
        return wanted == Self.words(in: [host ?? ""] + path) || shape.host == nil && wanted == Self.words(in: path)
    }

    private static func words(in parts: [String]) -> Set<String> {
        Set(
            parts.filter { $0.first != ":" && $0.contains(where: \.isLetter) }.map {
                $0.lowercased().filter { $0 != "*" }
            })
    }
}
