import FlowSupport

/// Asks a table or a collection for its rows, as UIKit does.
struct TableRows: SimulationPart {
    private static let mostRows: Int = 64

    unowned let simulation: Simulation

    /// Empty where only a run can tell how many there are.
    func rows(of delegate: Instance, on screen: Instance, asksForItem: Bool) -> [Control.Row] {
        let sources = [delegate, screen] + screen.helpers
        guard
            let (source, counting) = sources.firstResult({ source in
                method(of: source, labelled: ["numberOfRowsInSection", "numberOfItemsInSection"]).map { (source, $0) }
            })
        else { return asksForItem ? listed(by: sources, on: screen) : [] }
        var rows: [Control.Row] = []
        simulation.event(Cause(.screen(screen)), as: .screen(screen)) {
            machine.initialize(source)
            func count(_ method: Method, _ section: Int?) -> Int? {
                let arguments = method.declaration.parameters.enumerated().map {
                    Actual(label: $1.label, value: $0 == 1 ? section.map { [.number($0)] } ?? [.unknown] : [.unknown])
                }
                let answer = machine.invoke(method, on: .object(source), arguments)
                let numbers = answer.compactMap { $0.plain?.number }
                return numbers.count == answer.count
                    ? numbers.max().flatMap { (0...Self.mostRows).contains($0) ? $0 : nil } : nil
            }
            let grouping = index.members(named: "numberOfSections", of: source.type).methods.first
            guard let sections = grouping.map({ count($0, nil) }) ?? 1 else { return }
            let counts = (0..<sections).map { count(counting, $0) }
            guard counts.contains(where: { $0 ?? 0 > 0 }), counts.reduce(0, { $0 + ($1 ?? 1) }) <= Self.mostRows else {
                return
            }
            for (section, count) in counts.enumerated() {
                // One row stands for all of a section that lists data.
                rows += (count.map { (0..<$0).map(Optional.some) } ?? [nil]).map {
                    Control.Row(screen: screen, source: source, place: (section, $0))
                }
            }
        }
        return rows
    }

    /// Those that a storyboard lays out.
    func staticRows(of delegate: Instance, on screen: Instance) -> [Control.Row]? {
        let rows = index.staticCells(of: delegate.type).enumerated().flatMap { section, cells in
            cells.indices.map { Control.Row(screen: screen, source: delegate, place: (section, $0)) }
        }
        return rows.count <= Self.mostRows ? rows.nonEmpty : nil
    }

    /// Those that a diffable data source was seen to be given, and one more for all others.
    private func listed(by holders: [Instance], on screen: Instance) -> [Control.Row] {
        // A screen may have several tables, each with a delegate of its own.
        let all = holders.filter { index.isDiffable($0.type) }
        let models = (all.filter(holders[0].holds).nonEmpty ?? all).flatMap(\.contents).filter(
            \.namesRow
        ).uniqued(by: \.likeness)
        guard !models.isEmpty, models.count <= Self.mostRows else { return [] }
        return (models + [nil]).map { Control.Row(screen: screen, source: holders[0], model: $0) }
    }

    private func method(of object: Instance, labelled labels: [String]) -> Method? {
        guard !object.type.isExternal else { return nil }
        return ["tableView", "collectionView"].flatMap { index.members(named: $0, of: object.type).methods }.first {
            $0.declaration.hasBody && $0.declaration.parameters.count == 2
                && labels.contains($0.declaration.parameters[1].label ?? "")
        }
    }
}
