/// The declarations that belong to a coordinator of the map, name its type or call it. None of this parses a file.
struct CoordinatorUses: Sendable {
    private let index: SymbolIndex
    private var members: Set<CallFinder.Key> = []
    private var owners: Set<UInt32> = []

    init(of coordinators: [NamedType], in index: SymbolIndex) {
        self.index = index
        guard !coordinators.isEmpty else { return }
        var finder = CallFinder(index.files)
        let nodes = finder.nodes
        // Code may know a coordinator only by a protocol or a base class.
        let family = Set(coordinators.flatMap { finder.families.ancestors(of: WordSet.hash($0.simpleName)) })
        let own = Set(nodes.indices.filter { nodes[$0].key.owner.map(family.contains) == true })
        var names = WordSet()
        for member in own { names.insert(nodes[member].key.name) }
        for (position, node) in nodes.enumerated() {
            let uses = node.words.uses
            guard
                own.contains(position) || node.gives.contains(where: family.contains)
                    || uses.contains(where: { $0.form != .local && family.contains($0.name) })
                    || uses.contains(where: { $0.form == .member && names.contains($0.name) })
                        && !finder.callees(of: position).isDisjoint(with: own)
            else { continue }
            members.insert(node.key)
            if let owner = node.key.owner { owners.insert(owner) }
        }
    }

    func contains(_ method: Method) -> Bool {
        let name = WordSet.hash(method.declaration.name)
        guard let owner = method.owner else { return members.contains(CallFinder.Key(owner: nil, name: name)) }
        return index.owners(ofMembersOf: owner).contains {
            members.contains(CallFinder.Key(owner: WordSet.hash($0), name: name))
        }
    }

    func containsMember(of type: NamedType) -> Bool {
        index.owners(ofMembersOf: type).contains { owners.contains(WordSet.hash($0)) }
    }
}
