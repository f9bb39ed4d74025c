import FlowDescription
import FlowGraph
import FlowSupport

/// Takes the coordinators and screens that stand in a `Remove` out of a scan.
struct NodeRemover {
    let draft: CorrectionDraft

    func apply(_ corrections: Flow) {
        for case .coordinator(let word) in corrections.body.map(\.content) {
            // One that the scan lacks is reported where it is declared.
            guard let owner = draft.graph.coordinators.meant(by: word) else { continue }
            for case .screen(let screen) in word.body.removed.map(\.content) { remove(screen, from: [owner]) }
        }
        for word in corrections.body.removed {
            if case .screen(let screen) = word.content { remove(screen, from: draft.graph.coordinators) }
            if case .coordinator(let coordinator) = word.content { remove(coordinator) }
        }
    }

    private func remove(_ word: Coordinator) {
        let (all, source) = (draft.graph.coordinators, SourcePosition(word.place))
        guard let found = all.meant(by: word) else {
            return draft.warn(
                "the scan has no coordinator \(word.name.quoted) to remove\(all.hint(for: word.name))", at: source)
        }
        for screen in draft.graph.screens where screen.coordinator == found.id { note(screen, at: source) }
        note(found, at: source)
        draft.remove(found.id)
    }

    private func remove(_ word: Screen, from owners: [Graph.Coordinator]) {
        let source = SourcePosition(word.place)
        let siblings = Dictionary(grouping: draft.graph.screens, by: \.coordinator)
        let found = owners.compactMap { siblings[$0.id]?.meant(name: word.name, type: word.type) }
        for screen in found {
            note(screen, at: source)
            draft.remove(screen.id)
        }
        guard found.isEmpty else { return }
        let type = word.type ?? word.name
        if let index = draft.graph.unplaced?.firstIndex(where: { $0.type == type }) {
            draft.graph.unplaced?.remove(at: index)
            draft.evidence.removals[type] = source
        } else {
            let hint = owners.flatMap { siblings[$0.id] ?? [] }.hint(for: word.name)
            draft.warn("the scan has no screen \(word.name.quoted) to remove\(hint)", at: source)
        }
    }

    private func note(_ node: some NamedNode, at source: SourcePosition) {
        for spelling in [node.name, node.type ?? node.name] { draft.evidence.removals[spelling] = source }
    }
}

extension [Declaration] {
    /// The words inside each `Remove` among these.
    var removed: [Declaration] {
        flatMap { word -> [Declaration] in if case .removal(let removal) = word.content { removal.body } else { [] } }
    }
}
