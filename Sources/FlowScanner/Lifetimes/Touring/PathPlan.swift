/// Picks runs of one event so that each turn is taken once, which grows with the tests and not with their product.
struct PathPlan {
    private struct Path {
        let forced: [Decisions.Site: Int]
        let isCentral: Bool
        /// No other event has taken its last turn.
        let isNews: Bool
    }

    private static let mostRuns: Int = 24
    /// Tests in the code of views and services seldom decide a lifetime.
    private static let mostMarginalRuns: Int = 4

    /// Once a run seems to leak, every turn of a coordinator's is tried, since any may clear it.
    var isDoubting: Bool = false
    private var paths: [Path] = [Path(forced: [:], isCentral: true, isNews: true)]
    private var planned: Set<Decisions.Turn> = []
    private var runs: Int = 0
    private var marginalRuns: Int = 0

    /// Whether the limit left out a turn of a coordinator's.
    var isCutShort: Bool { paths.contains(where: \.isCentral) }

    mutating func next() -> Decisions? {
        let central = paths.firstIndex { $0.isCentral && ($0.isNews || isDoubting) }
        guard runs < Self.mostRuns,
            let position = central ?? (marginalRuns < Self.mostMarginalRuns ? paths.firstIndex(where: \.isNews) : nil)
        else { return nil }
        runs += 1
        if central == nil { marginalRuns += 1 }
        return Decisions(forced: paths.remove(at: position).forced)
    }

    /// `isNews` says whether no other event has taken that turn of the fork; `nil` leaves the fork alone.
    mutating func note(_ run: Decisions, isNews: (Decisions.Fork, Decisions.Turn) -> Bool? = { _, _ in true }) {
        planned.formUnion(run.forks.map(\.taken))
        for fork in run.forks {
            for turn in (0..<fork.ways).map({ Decisions.Turn(site: fork.taken.site, way: $0) })
            where !planned.contains(turn) {
                guard let isNews = isNews(fork, turn) else { continue }
                planned.insert(turn)
                paths.append(
                    Path(
                        forced: run.forced.merging([turn.site: turn.way]) { $1 }, isCentral: fork.isCentral,
                        isNews: isNews))
            }
        }
    }
}
