import FlowGraph

/// Which changes a user of the app would meet.
extension GraphDiff {
    private static let wiring: Set<String> = ["lifetime", "closures", "reporting", "viewModel"]
    /// In a scan these are names and tests from the code, which any refactoring changes.
    private static let wording: Set<String> = ["trigger", "condition", "passing", "origin", "via", "router", "scope"]

    package func isNavigation(_ entry: Entry) -> Bool {
        if case .reference = entry.fact { return false }
        let minor = union.coverage == nil ? Self.wiring : Self.wiring.union(Self.wording)
        return entry.change != .changed || entry.details.contains { !minor.contains($0.property) }
    }

    /// The screens that came or went. One that only went from one coordinator to another did neither.
    var screenEntries: [Entry] {
        let all = entries.compactMap { entry in
            if case .screen(let index) = entry.fact, entry.change != .changed {
                (entry: entry, type: union.screens[index].type)
            } else {
                nil
            }
        }
        let changes = Dictionary(grouping: all, by: \.type).mapValues { Set($0.map(\.entry.change)) }
        return all.filter { $0.type == nil || changes[$0.type]?.count == 1 }.map(\.entry)
    }
}

extension GraphDiff.Fact {
    var isMove: Bool { if case .transition = self { true } else { false } }
}
