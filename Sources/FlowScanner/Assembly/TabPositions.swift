import FlowSupport

/// Gives its tab to each switch that names one by index. The tab bar is often another coordinator's.
enum TabPositions {
    static func resolved(_ coordinators: [CoordinatorFacts]) -> [CoordinatorFacts] {
        let bars = coordinators.flatMap { facts in
            Dictionary(grouping: facts.moves.filter { $0.kind == .tab }, by: \.from).values.map {
                (owner: facts.type, tabs: $0.compactMap(\.to).uniqued())
            }
        }
        return coordinators.map { facts in
            let near = bars.filter { $0.owner === facts.type }.nonEmpty ?? bars
            var resolved = facts
            resolved.moves = facts.moves.compactMap { move in
                guard let position = move.tabPosition else { return move }
                guard near.count == 1, near[0].tabs.indices.contains(position) else { return nil }
                var select = move
                select.to = near[0].tabs[position]
                return select
            }
            return resolved
        }
    }
}
