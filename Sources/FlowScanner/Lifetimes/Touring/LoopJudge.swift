import FlowGraph

/// Collects the loops of strong references that a rehearsal closes.
struct LoopJudge {
    /// A reference, apart from the objects at its ends.
    private struct Mark: Hashable {
        let from: NamedType
        let to: NamedType
        let places: [CodeLine?]

        init(_ link: Link) {
            (from, to, places) = (
                link.from.type, link.to.type, [link.cell.place, link.to.isAppObject ? nil : link.to.origin]
            )
        }
    }

    let runner: Runner
    private(set) var loops: [FoundLoop] = []
    private var known: Set<Mark> = []
    private var knownAsGarbage: Set<Mark> = []

    init(runner: Runner) { self.runner = runner }

    mutating func search(from written: [Thing]) {
        let found = LoopFinder.loops(through: written, in: runner.memory, following: Self.isLasting) { [known] in
            known.contains(Mark($0))
        }
        for links in found where known.insert(Mark(links[0])).inserted {
            if let loop = LoopWording(runner: runner, links: links).loop { loops.append(loop) }
        }
    }

    /// Looks among what the visits made, and nothing alive holds any more.
    mutating func searchGarbage(of visits: [Visit], after aftermath: Aftermath) {
        guard let first = visits.first, let occasion = aftermath.trail.last else { return }
        let living = runner.living
        let lost = runner.memory[.objects, since: first.before].filter {
            !$0.marks.contains(.freed) && !living.contains($0)
        }
        let garbage = StrongWays(from: lost) { !living.contains($0.to) }.reached
        let found = LoopFinder.loops(
            through: garbage, in: runner.memory, following: { Self.isLasting($0) && !living.contains($0.to) },
            skipping: { [knownAsGarbage] in knownAsGarbage.contains(Mark($0)) })
        for links in found where knownAsGarbage.insert(Mark(links[0])).inserted {
            guard var loop = LoopWording(runner: runner, links: links).loop,
                loop.opening == .nothing || loop.opening == .pop || !isOpenedLater(links, since: first.before)
            else { continue }
            loop.wayOut = Audit.Step(
                "the loop is still closed after \(occasion.step.message)", at: occasion.place?.position)
            loops.append(loop)
        }
    }

    /// Whether a closure that is still to be called takes one of the references away.
    private func isOpenedLater(_ links: [Link], since start: Memory.Checkpoint) -> Bool {
        let waiting = runner.memory[.handlers, since: start].filter { Handler($0).isPlainClosure }
        return Occasions(runner: runner).callbacks(waiting).contains { callback in
            let before = runner.memory.checkpoint
            defer { runner.memory.restore(before) }
            _ = runner.play(callback)
            return links.contains { $0.from[$0.cell.name]?.things.contains($0.to) != true }
        }
    }

    /// A modal cannot go away without its presenter letting go of it.
    private static func isLasting(_ link: Link) -> Bool { link.cell.name != ScreenTree.Cell.presented }
}
