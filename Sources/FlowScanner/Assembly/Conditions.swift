/// Finds the test that decides among the places to which one cause can lead.
struct Conditions {
    private struct Occasion: Hashable {
        let event: Int
        let control: Control?
        let screen: Instance?

        init(_ context: Context) {
            (event, control, screen) = (context.event, context.cause.control, context.cause.screen)
        }
    }

    private struct Outcome: Hashable {
        let type: NamedType
        let tests: [String]
    }

    private static let longest: Int = 60

    /// For each cause, the screens that it shows, with the tests that lead to each.
    private var outcomes: [Occasion: Set<Outcome>] = [:]

    init(_ placements: [Placement]) {
        for placement in placements where ![.tab, .embed].contains(placement.manner.kind) {
            outcomes[Occasion(placement.context), default: []].insert(
                Outcome(type: placement.content.type, tests: Self.tests(before: placement)))
        }
    }

    func condition(of placement: Placement) -> String? {
        guard placement.manner.kind != .tab, placement.context.link == nil else { return nil }
        let rivals = outcomes[Occasion(placement.context), default: []]
        let deciding = Self.tests(before: placement).filter { test in
            rivals.contains { $0.type !== placement.content.type && !$0.tests.contains(test) }
        }
        let stated = deciding.filter { $0 != "otherwise" }
        guard let last = stated.last ?? deciding.last else { return nil }
        let joined = stated.joined(separator: ", ")
        return joined.isEmpty || joined.count > Self.longest ? last : joined
    }

    /// A switch over the route that was sent says no more than the trigger does.
    private static func tests(before placement: Placement) -> [String] {
        let (context, birth) = (placement.context, placement.content.birth)
        let own = context.guards?.texts ?? []
        let ofBuilder =
            birth.event == context.event
            ? (birth.guards?.texts ?? []).filter { !own.contains($0) && !picksCase($0) && !$0.hasPrefix("let ") }
            : []
        let all = own + ofBuilder
        return context.cause.quality == .route || context.cause.origin == .unknown
            ? all.filter { !picksCase($0) } : all
    }

    private static func picksCase(_ test: String) -> Bool { test.contains(" == .") || test.contains(" == let .") }
}
