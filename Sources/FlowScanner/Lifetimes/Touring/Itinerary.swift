/// What a tour has played, so that its length grows with the app and not with the ways through it.
struct Itinerary {
    /// What has been played within one start of a coordinator.
    final class Leg {
        var screens: Set<NamedType> = []
        var callbacks: Set<Occasion.Identity> = []
        var turns: Set<Decisions.Turn> = []
    }

    /// Of one line that makes a coordinator.
    private static let mostWaysIn: Int = 4
    /// A run of this many steps has gone deep into services, and seldom ends otherwise on another path.
    private static let longRun: Int = 10_000
    /// Of the long runs of one piece of code, in all the states that it is played in.
    private static let mostSteps: Int = 100_000

    /// The turns that any event has taken since the rehearsal began.
    private(set) var turns: Set<Decisions.Turn> = []
    private var toured: Set<Visit.Key> = []
    private var opened: Set<NamedType> = []
    private var outcomes: [Occasion.Identity: Bool] = [:]
    private var steps: [Occasion.Identity: Int] = [:]

    /// Each rehearsal begins with all turns new, and with steps for its own beginning.
    mutating func begin(with occasion: Occasion) { (turns, steps[occasion.code]) = ([], nil) }

    /// Whether the start is new, and within the limit.
    mutating func admits(_ key: Visit.Key) -> Bool {
        toured.count { $0.type === key.type && $0.places.first == key.places.first } < Self.mostWaysIn
            && toured.insert(key).inserted
    }

    func hasToured(_ key: Visit.Key) -> Bool { toured.contains(key) }

    /// True the first time that a coordinator is asked for the children that it can start.
    mutating func opens(_ type: NamedType) -> Bool { opened.insert(type).inserted }

    /// Whether the event had to do with screens or coordinators; `nil` if it has not been played.
    func outcome(of occasion: Occasion) -> Bool? { outcomes[occasion.identity] }

    func hasUsedItsSteps(_ occasion: Occasion) -> Bool { steps[occasion.code, default: 0] > Self.mostSteps }

    mutating func note(_ run: Run, of occasion: Occasion, in leg: Leg) {
        if run.happenings.steps > Self.longRun { steps[occasion.code, default: 0] += run.happenings.steps }
        turns.formUnion(run.decisions.forks.map(\.taken))
        leg.turns.formUnion(run.decisions.forks.map(\.taken))
    }

    mutating func note(_ occasion: Occasion, matters: Bool) {
        guard occasion.kind == .action || occasion.kind == .callback else { return }
        outcomes[occasion.identity] = matters || outcomes[occasion.identity] == true
    }
}
