import FlowSupport

/// Finds the taps that send a route which is not known, and so seem to lead to every screen of a shared router.
struct BlindRoutes {
    private struct Tap: Hashable {
        let event: Int
        let screen: Instance
        let control: Control?
    }

    /// A tap may well pick among this many, by some state.
    private static let mostTargets: Int = 8

    /// One moment of each such tap.
    private(set) var moments: [Context] = []
    private var taps: Set<Tap> = []

    init(_ appearances: [Appearance]) {
        let routed = appearances.filter { Self.tap(of: $0) != nil }
        let senders = Dictionary(grouping: routed, by: \.content.type).mapValues {
            Set($0.map(\.context.cause.screen?.type))
        }
        let byTap = Dictionary(grouping: routed, by: Self.tap(of:))
        for first in routed.uniqued(by: Self.tap(of:)) {
            let targets = Set(byTap[Self.tap(of: first), default: []].map(\.content.type))
            // A menu also leads to many screens, but is the only way to most of them.
            guard targets.count > Self.mostTargets, let tap = Self.tap(of: first),
                3 * targets.count(where: { senders[$0]?.count ?? 0 > 1 }) > 2 * targets.count
            else { continue }
            taps.insert(tap)
            moments.append(first.context)
        }
    }

    /// With no cause, where its cause is one of those taps.
    func unattributed(_ appearance: Appearance) -> Appearance {
        guard Self.tap(of: appearance).map(taps.contains) == true else { return appearance }
        var loose = appearance
        (loose.placement.context.cause, loose.placement.context.isRerun) = (Cause(.unknown), true)
        return loose
    }

    private static func tap(of appearance: Appearance) -> Tap? {
        let context = appearance.context
        // One row stands for all that a list has.
        if case .row = context.cause.control?.source { return nil }
        guard ![.tab, .embed].contains(appearance.placement.manner.kind), let screen = context.cause.screen else {
            return nil
        }
        return Tap(event: context.event, screen: screen, control: context.cause.control)
    }
}
