import FlowSupport

/// The types whose lifetimes matter: those that lead an app's flows, and the models that its screens own.
struct Cast: Sendable {
    /// What this many controllers are each given is a service that they share.
    private static let sharers: Int = 3

    let launchTypes: [NamedType]
    let coordinators: [NamedType]
    let coordinatorTypes: Set<NamedType>
    let coordinatorUses: CoordinatorUses
    /// The coordinators that no other starts.
    let parentless: [NamedType]
    /// For each model, the screens, views and coordinators that it belongs to, if only through other models.
    private(set) var owners: [NamedType: Set<NamedType>] = [:]

    init(launchTypes: [NamedType], coordinators: [NamedType], parentless: [NamedType], index: SymbolIndex, crew: Crew) {
        (self.launchTypes, self.coordinators, self.parentless) = (launchTypes, coordinators, parentless)
        coordinatorTypes = Set(coordinators)
        coordinatorUses = crew.run { CoordinatorUses(of: coordinators, in: index) }
        let search = ModelSearch(index: index, launchTypes: Set(launchTypes), coordinators: coordinatorTypes)
        let direct = crew.map(index.files, in: .rehearsing) { file in
            index.types(declaredIn: file).filter(search.isVisited).flatMap(search.holdings)
        }.flatMap(\.self)
        let given = direct.filter { !$0.isMadeByOwner && !index.isSwiftUIView($0.owner) }
        let shares = Dictionary(grouping: given, by: \.model).mapValues { Set($0.map(\.declarer)).count }
        let own = direct.filter { $0.isMadeByOwner || shares[$0.model, default: 0] < Self.sharers }
        owners = crew.run { search.owners(startingFrom: own) }
    }

    func isModel(_ type: NamedType) -> Bool { owners[type] != nil }
}
