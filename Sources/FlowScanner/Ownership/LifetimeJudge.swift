import FlowGraph
import FlowSupport

/// Joins what a parent and its child each say into the child's lifetime. `nil` is the lifetime of correct code.
struct LifetimeJudge {
    private let facts: [String: OwnershipFacts]
    private let launched: [ChildHold]
    /// The coordinators that are seen to finish.
    private let finishing: Set<String>

    init(_ survey: Survey) {
        facts = Dictionary(survey.coordinators.compactMap { facts in facts.ownership.map { (facts.type.name, $0) } }) {
            first, _ in first
        }
        launched = survey.launches.flatMap { $0.ownership?.children ?? [] }
        finishing = Set(survey.coordinators.filter { $0.moves.contains { $0.kind == .finish } }.map(\.type.name))
    }

    func lifetime(of child: String, in parent: String, startedBy start: Transition) -> Lifetime? {
        let holds = facts[parent]?.children.filter { $0.type == child } ?? []
        guard let hold = holds.first(where: { start.source.map($0.sites.contains) == true }) ?? holds.first,
            let conduct = facts[child]?.conduct
        else { return Lifetime(owner: .unknown, source: start.source) }
        guard case .parent(let release) = hold.keeper else { return lifetime(of: hold, conduct) }
        var lifetime = Lifetime(owner: .parent, releasedOn: release.exits, source: hold.source)
        lifetime.keptAfter = release.otherCallbacks.filter { ends($0, childShownAs: start.kind) }.map {
            Lifetime.MissedRelease(event: $0.name, source: $0.source)
        }
        if let (report, source) = conduct.earlyEnd,
            release.releasingCallbacks.contains(report)
        {
            (lifetime.releasedOn, lifetime.source) = (Lifetime.Exit.correct.union([.firstScreenDisappears]), source)
        }
        lifetime.releasedOn.formUnion(conduct.handledExits)
        // The graph has such a child as a part of its screen, so only a stated miss can say that it ends with it.
        if start.kind == .embed, let push = release.pushedHost, !lifetime.releasedOn.contains(.back) {
            lifetime.keptAfter.append(Lifetime.MissedRelease(event: "swipe back", source: push))
        }
        if !release.hasScreenFromParent { lifetime.releasedOn.formUnion(conduct.blockedExits) }
        // A child that piles up with every tap leaks however it is shown.
        if start.kind == .show && start.origin == .screen && lifetime.releasedOn.isEmpty { return lifetime }
        if start.kind != .push { lifetime.releasedOn.insert(.back) }
        if start.kind != .present || start.style == .fullScreen || start.style == .alert {
            lifetime.releasedOn.insert(.pullDown)
        }
        if start.kind == .tab || start.kind == .embed || start.kind != .present && !finishing.contains(child) {
            lifetime.releasedOn.insert(.finish)
        }
        return lifetime.releasedOn == Lifetime.Exit.correct && lifetime.keptAfter.isEmpty ? nil : lifetime
    }

    /// An app has no way out on which to release its first coordinator.
    func lifetime(ofRoot root: String) -> Lifetime? {
        guard let conduct = facts[root]?.conduct else { return nil }
        let lifetimes = launched.filter { $0.type == root }.map { lifetime(of: $0, conduct) }
        return lifetimes.contains { $0 == nil || $0?.owner == .unknown } ? nil : lifetimes.first ?? nil
    }

    private func lifetime(of hold: ChildHold, _ conduct: ChildConduct) -> Lifetime? {
        let owner: Lifetime.Owner? =
            switch hold.keeper {
            case .parent, .parentForGood: nil
            case .screen: .screens
            case .nothing: conduct.isHeldByFirstScreen ? .screens : conduct.isOnlyHeldWeakly ? .nobody : .unknown
            case .unknown: .unknown
            }
        return owner.map { Lifetime(owner: $0, source: hold.source) }
    }

    /// Going back ends a child if it undoes the way in which the child was shown.
    private func ends(_ callback: ChildHold.Release.Callback, childShownAs kind: Transition.Kind) -> Bool {
        if callback.surelyEndsChild { return true }
        return switch kind {
        case .present: callback.backMoves.contains(.dismiss)
        case .tab, .embed: false
        case .push where callback.backMoves.contains(.popToRoot): true
        default: !callback.backMoves.isEmpty && NavigationVerb.meansFinishing(callback.name)
        }
    }
}
