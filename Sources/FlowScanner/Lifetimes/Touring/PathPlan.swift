/// Picks runs of one event so that each turn is taken once, which grows with the tests and not with their product.
struct PathPlan {
    private struct Path {
        let forced: [Decisions.Site: Int]
        /// What it is run for.
        let turn: Decisions.Turn?
        let isCentral: Bool
        /// No other event has taken that turn.
        let isNews: Bool
        var sharesRun: Bool = true
    }

    private static let mostRuns: Int = 24
    /// Tests in the code of views and services seldom decide a coordinator's lifetime.
    private static let mostMarginalRuns: Int = 4

    /// Once a run seems to leak, every turn of a coordinator's is tried, since any may clear it.
    var isDoubting: Bool = false
    /// Whether one run takes as many new turns as it can. That shows every line to a search for loops, but not what each
    /// turn does by itself.
    private let combines: Bool
    private var paths: [Path] = [Path(forced: [:], turn: nil, isCentral: true, isNews: true)]
    /// The path that the last run was for, where it had others with it.
    private var leader: Path?
    private var planned: Set<Decisions.Turn> = []
    private var runs: Int = 0
    private var marginalRuns: Int = 0

    init(combines: Bool = false) { self.combines = combines }

    /// Whether the limit left out a turn of a coordinator's.
    var isCutShort: Bool { paths.contains(where: \.isCentral) }

    /// Whether it left out a turn that no event has taken.
    var leavesCodeOut: Bool { paths.contains(where: \.isNews) }

    mutating func next() -> Decisions? {
        let central = paths.firstIndex { $0.isCentral && ($0.isNews || isDoubting) }
        let allowsMarginal = combines || marginalRuns < Self.mostMarginalRuns
        guard runs < Self.mostRuns, let position = central ?? (allowsMarginal ? paths.firstIndex(where: \.isNews) : nil)
        else { return nil }
        runs += 1
        if central == nil { marginalRuns += 1 }
        let path = paths.remove(at: position)
        var forced = path.forced
        for other in paths where combines && path.sharesRun && other.isNews {
            if other.forced.allSatisfy({ forced[$0.key, default: $0.value] == $0.value }) {
                forced.merge(other.forced) { first, _ in first }
            }
        }
        leader = forced.count > path.forced.count ? path : nil
        return Decisions(forced: forced)
    }

    /// `isNews` says whether no other event has taken that turn of the fork; `nil` leaves the fork alone.
    mutating func note(_ run: Decisions, isNews: (Decisions.Fork, Decisions.Turn) -> Bool? = { _, _ in true }) {
        let taken = Set(run.forks.map(\.taken))
        planned.formUnion(taken)
        if combines { paths.removeAll { $0.turn.map(taken.contains) == true } }
        // Another's turn may have led past it.
        if var missed = leader, missed.turn.map(taken.contains) == false {
            missed.sharesRun = false
            paths.append(missed)
        }
        for fork in run.forks {
            for turn in (0..<fork.ways).map({ Decisions.Turn(site: fork.taken.site, way: $0) })
            where !planned.contains(turn) {
                guard let isNews = isNews(fork, turn) else { continue }
                planned.insert(turn)
                paths.append(
                    Path(
                        forced: run.forced.merging([turn.site: turn.way]) { $1 }, turn: turn, isCentral: fork.isCentral,
                        isNews: isNews))
            }
        }
    }
}
