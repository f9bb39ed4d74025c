import FlowGraph

/// Turns the links of a loop into the objects that a reader knows, and picks the line to change.
struct LoopWording {
    let runner: Runner
    let links: [Link]

    /// `nil` for one among values alone, which Swift would have copied, and for one that opens by itself.
    var loop: FoundLoop? {
        guard links.contains(where: { $0.from.isAppObject && $0.from.isMade }), !links.contains(where: endsByItself),
            let start = links.firstIndex(where: { isNamed($0.from) })
        else { return nil }
        var stretches: [[Link]] = []
        for link in links[start...] + links[..<start] {
            if isNamed(link.from) { stretches.append([link]) } else { stretches[stretches.count - 1].append(link) }
        }
        let blames = stretches.map(blame)
        let first = blames.max().flatMap(blames.firstIndex) ?? 0
        let steps = (stretches[first...] + stretches[..<first]).map {
            FoundLoop.Step(holder: $0[0].from.type, via: $0.via, source: $0.source?.position)
        }
        let shared = runner.globals.cells.flatMap(\.value.things)
        return FoundLoop(
            steps: steps, lines: Set(steps.compactMap(\.source)), types: links.map(\.from.type).uniqued(),
            opening: stretches.map(opening).min() ?? .nothing,
            isShared: links.contains { shared.contains($0.from) },
            given: links.filter { $0.from.isAppObject && $0.from.marks.contains(.foreign) }.map(\.from.type),
            isOfAScreen: links.contains { isVisited($0.from) })
    }

    private func endsByItself(_ link: Link) -> Bool {
        link.cell.name == Pipelines.keptCell && Pipelines(runner: runner).endsWithItsControls(link.from)
    }

    private func isNamed(_ thing: Thing) -> Bool { thing.isAppObject || runner.screens.isController(thing) }

    private func isVisited(_ thing: Thing) -> Bool {
        let type = thing.type
        return runner.index.role(of: type) != .other || runner.isCoordinator(thing) || runner.cast.isModel(type)
            || runner.index.isUIKitView(type)
    }

    /// Higher for a reference that is more likely the mistake.
    private func blame(_ stretch: [Link]) -> Int {
        guard let from = stretch.first?.from, let to = stretch.last?.to,
            stretch.contains(where: { $0.cell.field != nil || $0.to.isFunction })
        else { return 0 }
        // Where only its screens hold a coordinator, they must go on doing so.
        if runner.isCoordinator(from), runner.screens.isController(to), isHeldOnlyByScreens(from) { return 8 }
        if stretch.contains(where: \.to.isFunction) { return 7 }
        guard stretch[0].cell.value.items == nil,
            !runner.cast.isModel(to.type) || runner.cast.isModel(from.type) && to.serial < from.serial
        else { return 1 }
        let isGiven = stretch.last?.cell.place.map { $0.file !== from.type.file } ?? false
        return 1 + (isGiven ? 2 : 0) + (to === from.maker ? 2 : 0) + (to.serial < from.serial ? 1 : 0)
    }

    private func isHeldOnlyByScreens(_ coordinator: Thing) -> Bool {
        guard !coordinator.marks.contains(.unwired), runner.living.contains(coordinator) else { return false }
        return !StrongWays(from: runner.memory[.roots]) { link in
            !runner.screens.isController(link.to) || link.to.serial < coordinator.serial
        }.contains(coordinator)
    }

    private func opening(_ stretch: [Link]) -> FoundLoop.Opening {
        let clearings = runner.clearings
        let isCallback = stretch.contains { $0.to.isFunction || $0.cell.name == Pipelines.keptCell }
        var opening = FoundLoop.Opening.nothing
        for link in stretch {
            if let kind = Registrations.kind(of: link.to) {
                if clearings.type(link.from.type, calls: kind.ending) { return .clearing }
            } else if link.cell.name == ScreenTree.Cell.stack
                && ![.tabs, .split, .pager].contains(runner.screens.role(of: link.from))
            {
                opening = .pop
            } else if clearings.isCleared(link) {
                opening = min(opening, isCallback ? .clearing : .removal)
            }
        }
        return opening
    }
}

/// The links from one object to the next.
extension [Link] {
    var via: String? {
        if let kind = firstResult({ Registrations.kind(of: $0.to) }) { return kind.rawValue }
        let names = prefix { !$0.from.isFunction }.compactMap(\.cell.field?.declaration.name).joined(
            separator: ".")
        let kind =
            contains { $0.cell.name == Pipelines.keptCell }
            ? "a subscription" : contains(where: \.to.isFunction) ? "a closure" : nil
        return kind.map { names.isEmpty ? $0 : "\($0) in \(names)" } ?? (names.isEmpty ? nil : names)
    }

    /// Where `weak` would go: in the first closure, or on the last property.
    var source: CodeLine? {
        if let closure = last(where: \.to.isFunction) { return closure.to.origin }
        let fields = filter { $0.cell.field != nil }
        let isCall = last.map { $0.cell.field == nil && $0.from.isOpaque } ?? false
        return isCall ? last?.cell.place : (fields.last ?? last)?.place
    }
}
