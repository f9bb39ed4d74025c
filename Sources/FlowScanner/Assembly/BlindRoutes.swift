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
        let targets = Dictionary(grouping: routed, by: Self.tap(of:)).mapValues { Set($0.map(\.content.type)) }
        func isWide(_ appearance: Appearance) -> Bool {
            targets[Self.tap(of: appearance), default: []].count > Self.mostTargets
        }
        let opened = Set(
            appearances.filter { $0.context.cause.screen != nil && (Self.tap(of: $0) == nil || !isWide($0)) }.map(
                \.content.type))
        for first in routed.filter(isWide).uniqued(by: Self.tap(of:)) {
            // A menu also leads to many screens, but is the only way to most of them.
            guard let tap = Self.tap(of: first), let own = targets[tap],
                3 * own.count(where: opened.contains) > 2 * own.count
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
