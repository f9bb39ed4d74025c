import FlowGraph
import FlowSupport

/// A screen as it really appears: the root of a navigation controller that is presented is itself presented.
struct Appearance {
    /// With the manner and the cause of the outermost frame.
    var placement: Placement
    /// Its own placement, then that of each frame around it.
    var hops: [Placement]

    var content: Instance { placement.content }
    var context: Context { placement.context }
}

/// Decides, once the run has ended, which of all that was placed are screens, and which are frames or parts.
final class Appearances {
    let borrowings: Borrowings = Borrowings()
    private let simulation: Simulation
    private var twins: [Instance: [Instance]] = [:]
    /// The controllers that have no title or content, and only hold others.
    private(set) var hosts: Set<Instance> = []
    /// Those of them that are filled by one stack or one titled screen, and give way to it.
    private var filled: Set<Instance> = []
    /// For each part, what it is in.
    private var wholes: [Instance: [Instance]] = [:]
    private var contained: [Instance: [Instance]] = [:]
    private var framed: [Instance: [Instance]] = [:]
    private var byContent: [Instance: [Appearance]] = [:]
    /// A screen that is made and not seen to be shown acts as the first of its type that is, and not for its maker.
    private var byType: [NamedType: Instance] = [:]
    private var unseen: Set<Instance> = []
    /// In the order in which they happen.
    private(set) var all: [Appearance] = []

    private var record: Record { simulation.record }
    private var index: SymbolIndex { simulation.index }

    init(_ simulation: Simulation) {
        self.simulation = simulation
        for screen in record.visited {
            if let original = screen.original { twins[original, default: []].append(screen) }
        }
        findHosts()
        let seen = (unshownBars() + record.placements).filter { isNode($0.content) }.flatMap {
            throughFrames(Appearance(placement: $0, hops: [$0]))
        }
        for appearance in seen {
            for frame in appearance.hops.compactMap(\.container) where !isNode(frame) {
                framed[frame, default: []].append(appearance.content)
            }
            if let whole = whole(of: appearance) {
                let cause = appearance.context.cause
                wholes[appearance.content, default: []] +=
                    [whole] + (whole === cause.screen ? borrowings.of(cause).map(\.screen) : [])
                if appearance.placement.manner.isHint { unseen.insert(appearance.content) }
            } else {
                byContent[appearance.content, default: []].append(appearance)
            }
        }
        all = byContent.values.flatMap(Self.withoutLesserAccounts)
        all = (all + unshown()).sorted {
            ($0.context.event, $0.placement.order, $0.hops[0].order) < (
                $1.context.event, $1.placement.order, $1.hops[0].order
            )
        }
        byContent = Dictionary(grouping: all, by: \.content)
        byType = Dictionary(all.map { ($0.content.type, $0.content) }) { first, _ in first }.filter {
            !$0.key.isExternal
        }
        // A sketch shows parts in this order, which a dictionary's would change from run to run.
        for part in (seen.map(\.content) + record.madeScreens + record.visited).uniqued() {
            for whole in wholes[part] ?? [] { contained[whole, default: []].append(part.original ?? part) }
        }
    }

    var parts: Set<NamedType> { Set((Array(wholes.keys) + filled).map(\.type)) }

    /// The controllers and hosted views that are parts of a screen.
    func parts(of screen: Instance) -> [Instance] { contained[screen] ?? [] }

    func first(of screen: Instance) -> Appearance? { byContent[screen]?.first }

    func isFrame(_ object: Instance) -> Bool { object.isFrame || filled.contains(object) }

    /// The screens on which something happens, given the screen, part or frame that it was seen on.
    /// A frame around several is on none of them.
    func screens(around unit: Instance) -> [Instance] {
        var (found, pending, seen): ([Instance], [Instance], Set<Instance>) = ([], [unit], [])
        while let next = pending.popLast() {
            guard seen.insert(next).inserted else { continue }
            if next === unit || !isFrame(unit) { pending += twins[next, default: []].reversed() }
            if byContent[next] != nil {
                found.append(next)
            } else if let shown = byType[next.type], framed[next] == nil, wholes[next] == nil || unseen.contains(next) {
                found.append(shown)
            } else if let outer = wholes[next] {
                pending += outer
            } else if let inner = framed[next] {
                if inner.allSatisfy({ $0.type === inner[0].type }) { pending += inner.reversed() }
            } else if next.isFrame, let tab = record.placements(of: next).first(where: { $0.manner.kind == .tab }) {
                // A tab that has no type of its own is a part of its tab view.
                pending += tab.container.map { [$0] } ?? []
            } else if let home = simulation.home(of: next) {
                pending.append(home)
            }
        }
        return found
    }

    /// Drops a hint where there is a real call, and a frame that is not shown where the same event shows one.
    private static func withoutLesserAccounts(_ accounts: [Appearance]) -> [Appearance] {
        accounts.filter { account in
            let manner = account.placement.manner
            return manner.certainty == Manner.certain
                || !accounts.contains {
                    $0.placement.manner.certainty > manner.certainty
                        && (!manner.isLoose || $0.context.event == account.context.event)
                }
        }
    }

    private func isNamed(_ object: Instance, in names: [String]) -> Bool {
        names.contains { $0 == object.type.name || $0 == object.type.simpleName }
    }

    private func isNode(_ instance: Instance) -> Bool {
        let role = simulation.role(of: instance)
        return instance.type.libraryName == "TabView"
            || role != .other && !role.isFrame && !isFrame(instance) && instance.type.name != "UIViewController"
    }

    /// A tab bar that is filled, and left to code that is not seen to show, is a root.
    private func unshownBars() -> [Placement] {
        let shown = Set(record.placements.map(\.content.type))
        return record.placements.filter { $0.manner.kind == .tab }.uniqued(by: \.container).compactMap { first in
            guard let bar = first.container, !shown.contains(bar.type) else { return nil }
            return Placement(
                content: bar, container: nil, manner: Manner(.root), context: bar.birth, order: first.order)
        }
    }

    private func findHosts() {
        let embeds = Dictionary(grouping: record.placements.filter { $0.manner.kind == .embed }, by: \.container)
        // A library's controller that the app puts one screen into is only that screen's backdrop.
        for case (let host?, let placements) in embeds where simulation.role(of: host) == .system {
            guard host.isCreated, !host.type.name.hasPrefix("UI"), !isNamed(host, in: simulation.options.screens),
                placements.allSatisfy({ !$0.manner.isHint && $0.content.type === placements[0].content.type })
            else { continue }
            filled.insert(host)
        }
        for case (let host?, let placements) in embeds where simulation.role(of: host) == .page {
            let explored = host.original ?? host
            let isPart = isNamed(host, in: simulation.options.parts)
            guard isPart || !explored.hasContent && isBare(host.type) && !isNamed(host, in: simulation.options.screens)
            else { continue }
            hosts.formUnion([host] + twins[host, default: []])
            if isPart || host.arguments["rootViewController"] != nil
                || placements.contains(where: { standsOut($0.content) })
            {
                filled.formUnion([host] + twins[host, default: []])
            }
        }
    }

    private func isBare(_ type: NamedType) -> Bool {
        !type.isExternal && !ScreenTitles.isGiven(to: type, in: index)
            && !["UITableViewController", "UICollectionViewController"].contains { index.inherits(type, from: $0) }
            && !index.fields(declaredIn: type).contains { $0.declaration.wrapper("IBOutlet") != nil }
    }

    private func standsOut(_ content: Instance, depth: Int = 8) -> Bool {
        switch simulation.role(of: content) {
        case .stack, .split, .tabs: true
        case _ where content.type.libraryName == "TabView": true
        case let role
        where depth > 0
            && (content.isFrame || role == .hosting || role == .page && !content.hasContent && isBare(content.type)):
            record.placements(in: content).contains { standsOut($0.content, depth: depth - 1) }
        case .view: ScreenTitles.hasModifier(content.type, in: index)
        default: false
        }
    }

    private func throughFrames(_ appearance: Appearance) -> [Appearance] {
        var inner = appearance
        let placement = appearance.placement
        if placement.manner.kind == .present {
            inner.placement.manner.style = placement.manner.style ?? style(of: placement.content)
        }
        guard let frame = placement.container, !isNode(frame),
            !appearance.hops.contains(where: { $0.content === frame })
        else { return [inner] }
        guard fills(frame, placement) else { return [inner] }
        inner.placement.manner.kind = .root
        let unfilled = twins[frame, default: []].filter { record.placements(in: $0).isEmpty }
        let told = ([frame] + unfilled).flatMap(record.placements(of:))
        // A frame may be presented in one branch and fill a window in another.
        let outers = told.filter { outer in
            outer.manner.certainty == Manner.certain || !told.contains { $0.manner.certainty > outer.manner.certainty }
        }
        guard !outers.isEmpty else {
            if placement.manner.kind == .push && placement.context.cause.origin != .entry { return [appearance] }
            inner.placement.manner.isLoose = true
            if simulation.role(of: frame) == .hosting && placement.context.cause.origin != .entry {
                inner.placement.manner = Manner(.show, isHint: true)
            }
            return [inner]
        }
        return outers.flatMap { outer -> [Appearance] in
            var through = outer
            (through.content, through.manner.via) = (placement.content, outer.manner.via ?? placement.manner.via)
            if outer.manner.kind == .present { through.manner.style = outer.manner.style ?? style(of: frame) }
            let cause = placement.context.cause
            let isOwnDoing =
                cause.screen.map { $0 !== frame || cause.control != nil } ?? (placement.context.link != nil)
            if placement.context.event > outer.context.event && isOwnDoing { through.context = placement.context }
            return throughFrames(Appearance(placement: through, hops: appearance.hops + [outer]))
        }
    }

    /// A push is a root only on a stack that is certainly empty.
    private func fills(_ frame: Instance, _ placement: Placement) -> Bool {
        let hop = placement.context
        switch placement.manner.kind {
        case .embed: return filled.contains(frame)
        case .root:
            return record.placements(in: frame).first.map {
                $0.context.event == hop.event || placement.isFirst || $0.order == placement.order
            } ?? false
        case .push:
            return placement.isFirst && frame.isCreated
                && (frame.birth.event == hop.event || hop.cause.origin == .entry
                    || !record.placements(of: frame).isEmpty)
        default: return false
        }
    }

    /// What a screen embeds or hosts of its own is a part of it, and so is what a stack has beside its screens.
    private func whole(of appearance: Appearance) -> Instance? {
        let (placement, content) = (appearance.placement, appearance.content)
        guard !isNamed(content, in: simulation.options.screens) else { return nil }
        if placement.container?.isOverlay == true { return placement.context.cause.screen ?? content }
        if isNamed(content, in: simulation.options.parts) {
            return placement.container ?? placement.context.cause.screen ?? content
        }
        guard let container = placement.container else { return nil }
        let role = simulation.role(of: container)
        if placement.manner.kind == .embed {
            let isHanded = content.birth.actor == .app || placement.manner.via == .segue || swaps(container)
            return role == .stack || content.isStacked || role != .pager && !isHanded ? container : nil
        }
        return role == .hosting && placement.manner.isHint ? container.birth.actor.screen : nil
    }

    /// A bare controller that puts one child in the place of another.
    private func swaps(_ host: Instance) -> Bool {
        guard hosts.contains(host), case let children = record.placements(in: host).filter({ $0.manner.kind == .embed })
        else { return false }
        return Set(children.map(\.content.type)).count > 1 && Set(children.map(\.context.position)).count == 1
            && Set(children.map(\.context.event)).count > 1
            && index.parts(of: host.type).flatMap(\.declaration.code).mentionedNames.contains("removeFromParent")
    }

    /// A controller that a screen holds is a part of it. Of any other, only that it is made is known.
    private func unshown() -> [Appearance] {
        let shown = Set(byContent.keys.map(\.type))
        let made = record.madeScreens.filter {
            !$0.type.isExternal && !isFrame($0) && record.placements(of: $0).isEmpty && $0.isCreated
        }
        let makers = Set(made.flatMap(\.birth.calls).compactMap(\.receiver))
        var holders: [Instance: Instance] = [:]
        for screen in made.isEmpty ? [] : record.visited {
            for object in ([screen] + screen.helpers.filter { !$0.steers }).flatMap(\.held.objects)
            where object !== screen && holders[object] == nil
                && (makers.contains(screen) || object.birth.event == screen.birth.event)
            {
                holders[object] = screen
            }
        }
        return made.compactMap { screen in
            var placement = Placement(
                content: screen, container: nil, manner: Manner(.show, isHint: true), context: screen.birth)
            if let holder = holders[screen], holders[holder] !== screen {
                guard screen.birth.actor == .app && !shown.contains(screen.type) else {
                    if !shown.contains(screen.type) { wholes[screen] = [holder] }
                    return nil
                }
                (placement.container, placement.manner.kind) = (holder, .embed)
            }
            return shown.contains(screen.type) ? nil : Appearance(placement: placement, hops: [placement])
        }
    }

    private func style(of instance: Instance) -> Transition.Style? {
        if simulation.role(of: instance) == .alert { return .alert }
        let parts = [instance] + instance.slots.flatMap(\.value.objects).filter { $0.whole === instance }
        let names = parts.flatMap { $0.existingSlot("modalPresentationStyle")?.value.tags.map(\.name) ?? [] }
        let styles = Set(names.compactMap { Transition.Style(uiKitName: $0) })
        return styles.count == 1 ? styles.first : nil
    }
}
