/// Finds what keeps a screen or a model from outside, with no loop: a static property, or a task that never ends.
struct KeeperJudge {
    let runner: Runner
    private(set) var found: [Verdicts.KeptAlive] = []
    private var judged: Set<CodeLine?> = []

    init(runner: Runner) { self.runner = runner }

    private var memory: Memory { runner.memory }

    /// `written` are the things that the event gave something to hold.
    mutating func judge(_ host: Thing, written: [Thing], since before: Memory.Checkpoint) {
        for task in memory[.tasks, since: before] where judged.insert(task.origin).inserted {
            guard way(from: task, to: host) != nil, !Tasks(runner: runner).isCancelling(host.type) else { continue }
            found.append(
                Verdicts.KeptAlive(
                    type: host.type, keeper: nil, via: nil, source: task.origin?.position, pilesUp: true,
                    store: task.cells.first?.place?.position))
        }
        guard written.contains(where: { $0 === runner.globals || $0.marks.contains(.foreign) }),
            let way = way(from: runner.globals, to: host), let first = way.first, first.cell.field != nil,
            let last = way.lastIndex(where: { $0.from === runner.globals || $0.from.marks.contains(.foreign) }),
            case let stretch = Array(way[last...]), judged.insert(stretch.source).inserted,
            !way.contains(where: runner.clearings.isClearedUnasked), !isTakenBack(way, by: host)
        else { return }
        found.append(
            Verdicts.KeptAlive(
                type: host.type, keeper: first.cell.name, via: Array(way.dropFirst()).via,
                source: (way.last { $0.to.isFunction }?.to.origin ?? way[last].cell.place)?.position,
                pilesUp: way[...last].contains(where: Self.pilesUp), store: way[last].place?.position))
    }

    /// A stack or a view holds a screen only for as long as it shows it.
    private func way(from keeper: Thing, to host: Thing) -> [Link]? {
        StrongWays(from: [keeper]) { link in
            !runner.screens.isController(link.from)
                && (!link.from.isOpaque || [Pipelines.bagCell, Pipelines.keptCell].contains(link.cell.name))
        }.way(to: host)
    }

    /// Under a fixed key, the next one takes its place.
    private static func pilesUp(_ link: Link) -> Bool {
        guard let items = link.cell.value.items else { return link.cell.name == Pipelines.bagCell }
        return items.kind != .dictionary || items.elements.contains { $0.part(0).text?.hasPrefix("#") == true }
    }

    /// Tries each way out, each method and each waiting callback.
    private func isTakenBack(_ way: [Link], by host: Thing) -> Bool {
        let occasions = Occasions(runner: runner)
        let exits = ["isMovingFromParent", "isBeingDismissed"].map { flag in
            Occasion(kind: .action, name: flag, place: nil, actor: host) { [runner] in
                runner.screens.remove(host, as: flag)
            }
        }
        let calls = occasions.allMethods(of: host).map { occasions.occasion(.guess, calling: $0, on: host) }
        return (exits + calls + occasions.callbacks(memory[.handlers])).contains { occasion in
            let before = memory.checkpoint
            defer { memory.restore(before) }
            let removals = runner.play(occasion).happenings.removals
            return way.contains { link in removals.contains { $0.holder === link.from && $0.name == link.cell.name } }
                || self.way(from: runner.globals, to: host) == nil
        }
    }
}
