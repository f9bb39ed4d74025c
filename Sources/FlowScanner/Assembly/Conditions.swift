/// Finds the test that decides among the places to which one cause can lead.
struct Conditions {
    private static let longest: Int = 60

    private let byEvent: [Int: [Placement]]

    init(_ placements: [Placement]) {
        byEvent = Dictionary(
            grouping: placements.filter { ![.tab, .embed].contains($0.manner.kind) }, by: \.context.event)
    }

    func condition(of placement: Placement) -> String? {
        let cause = placement.context.cause
        guard placement.manner.kind != .tab, placement.context.link == nil else { return nil }
        let rivals = byEvent[placement.context.event, default: []].filter {
            $0.content.type !== placement.content.type && $0.context.cause.control === cause.control
                && $0.context.cause.origin == cause.origin
        }.map(Self.tests(before:))
        let deciding = Self.tests(before: placement).filter { test in rivals.contains { !$0.contains(test) } }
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
            ? (birth.guards?.texts ?? []).filter { !own.contains($0) && !$0.contains(" == .") && !$0.hasPrefix("let ") }
            : []
        let all = own + ofBuilder
        return context.cause.quality == .route || context.cause.origin == .unknown
            ? all.filter { !$0.contains(" == .") && !$0.contains(" == let .") } : all
    }
}
