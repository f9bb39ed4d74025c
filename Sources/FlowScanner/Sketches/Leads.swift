/// Which of a screen's controls lead to which screens.
struct Leads {
    /// What tells a control again, when its screen is set up anew.
    enum Key: Hashable {
        case view(Instance.Origin)
        case property(String)
        case action(String)
        case row(section: Int?, row: Int?)
    }

    private var targets: [Key: [String]] = [:]
    /// The screens that are its tabs or columns, or that take its place.
    private(set) var neighbours: Set<NamedType> = []

    subscript(keys: [Key]) -> [String] { Set(keys.flatMap { targets[$0] ?? [] }).sorted() }

    subscript(view: Instance) -> [String] { self[Self.keys(of: view)] }

    mutating func add(_ chain: Handovers.Chain) {
        let target = chain.appearance.content.screenType
        if [.tab, .root, .detail].contains(chain.appearance.placement.manner.kind) { neighbours.insert(target) }
        for key in chain.context.cause.control.map(Self.keys) ?? [] { targets[key, default: []].append(target.name) }
    }

    private static func keys(of control: Control) -> [Key] {
        switch control.source {
        case .object(let view, _): keys(of: view) + (view.button.map(keys) ?? [])
        case .action(let selector, let target):
            [.action(selector)] + target.senders.filter { $0.selector == selector }.flatMap { keys(of: $0.control) }
        case .row(let row) where row.items.isEmpty && row.model == nil && row.titled == nil:
            [.row(section: row.place?.section, row: row.place?.row)]
        case .outlet(let name, _, _): [.property(name)]
        case .row, .arguments, .tab, .text: []
        }
    }

    private static func keys(of view: Instance) -> [Key] {
        let isSwiftUI = view.birth.isRendering
        let name = view.outlet?.name ?? (isSwiftUI ? nil : view.keptAs ?? view.wholes.compactMap(\.partName).last)
        return (view.isCreated ? [.view(view.origin)] : []) + (name.map { [.property($0)] } ?? [])
    }
}
