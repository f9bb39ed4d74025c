/// The reach of each declaration, worked out from the names in it, with no parsing.
struct References: Sendable {
    private var members: [CallFinder.Key: Reach] = [:]
    private var types: [UInt32: Reach] = [:]
    private var functions: WordSet = WordSet()
    private var stored: WordSet = WordSet()

    /// `seeds` are the names that have a reach by themselves.
    init(files: [SourceFile], seeds: [String: Reach]) {
        var finder = CallFinder(files)
        let seeds = Dictionary(seeds.map { (WordSet.hash($0), $1) }) { $0.union($1) }
        var reaches = finder.nodes.map { Self.directReach(of: $0, seeds) }
        Self.spreadMoves(in: &reaches, &finder)
        Self.spreadMeans(in: &reaches, finder)
        Self.markStateThatMovesRead(in: &reaches, &finder)
        for node in finder.nodes where node.words.kind == .function { functions.insert(node.key.name) }
        for node in finder.nodes where node.words.isStored {
            stored.insert(node.key.name &* 31 &+ (node.key.owner ?? 0))
        }
        for (node, reach) in zip(finder.nodes, reaches) where !reach.isEmpty {
            members[node.key, default: []].formUnion(reach)
            if let owner = node.key.owner { types[owner, default: []].formUnion(reach) }
        }
    }

    func declaresFunction(_ name: String) -> Bool { functions.contains(WordSet.hash(name)) }

    func isStored(_ name: String, in owner: String) -> Bool {
        stored.contains(WordSet.hash(name) &* 31 &+ WordSet.hash(owner))
    }

    /// `owner` is `nil` for a global.
    func reach(ofMember name: String, in owner: String?) -> Reach {
        members[CallFinder.Key(owner: owner.map(WordSet.hash), name: WordSet.hash(name))] ?? []
    }

    /// Of all that the type itself declares.
    func reach(ofType name: String) -> Reach { types[WordSet.hash(name)] ?? [] }

    private static func directReach(of node: CallFinder.Node, _ seeds: [UInt32: Reach]) -> Reach {
        var reach: Reach = []
        for use in node.words.uses where use.form != .local { reach.formUnion(seeds[use.name] ?? []) }
        reach.remove(.signals)
        for name in node.words.gives { reach.formUnion(seeds[name] ?? []) }
        return reach
    }

    private static func spreadMoves(in reaches: inout [Reach], _ finder: inout CallFinder) {
        var moving = WordSet()

        func isMoving(_ position: Int) -> Bool {
            let words = finder.nodes[position].words
            return reaches[position].contains(.moves) && words.hasBody && words.kind != .initializer
        }
        func note(_ key: CallFinder.Key) {
            moving.insert(key.name == CallFinder.body ? key.owner ?? key.name : key.name)
        }
        for position in reaches.indices where isMoving(position) { note(finder.nodes[position].key) }
        var hasGrown = true
        while hasGrown {
            hasGrown = false
            for position in reaches.indices where !reaches[position].contains(.moves) {
                guard finder.nodes[position].words.uses.contains(where: { moving.contains($0.name) }) else { continue }
                guard finder.callees(of: position).contains(where: isMoving) else { continue }
                reaches[position].insert(.moves)
                note(finder.nodes[position].key)
                hasGrown = true
            }
        }
    }

    /// A constant or a flag may decide between two moves.
    private static func markStateThatMovesRead(in reaches: inout [Reach], _ finder: inout CallFinder) {
        for position in reaches.indices where reaches[position].contains(.moves) {
            for read in finder.callees(of: position) where finder.nodes[read].words.isStored {
                reaches[read].insert(.means)
            }
        }
    }

    private static func spreadMeans(in reaches: inout [Reach], _ finder: CallFinder) {
        let (nodes, families) = (finder.nodes, finder.families)
        var (means, watched): (Set<UInt32>, Set<UInt32>) = ([], [])
        for (node, reach) in zip(nodes, reaches) {
            if reach.contains(.signals), let owner = node.key.owner { watched.insert(owner) }
            guard reach.contains(.moves) else { continue }
            means.formUnion(node.words.uses.lazy.map(\.name).filter(families.isEnum))
        }
        for (position, node) in nodes.enumerated() {
            if node.gives.contains(where: watched.contains) { reaches[position].insert(.signals) }
            // A route may be given out as a protocol's value.
            if !node.words.gives.isEmpty && node.words.uses.contains(where: { means.contains($0.name) }) {
                reaches[position].insert(.means)
            }
        }
        var owners: Set<UInt32> = []
        var count = -1
        while count < means.count {
            count = means.count
            for (position, node) in nodes.enumerated() {
                if node.gives.contains(where: means.contains) { reaches[position].insert(.means) }
                // A route in a model does not make a way to screens of all that holds the model.
                let leadsOn =
                    !reaches[position].isDisjoint(with: .interface) || node.gives.contains(where: owners.contains)
                guard leadsOn, let owner = node.key.owner, families.isDeclared(owner), !owners.contains(owner) else {
                    continue
                }
                owners.formUnion(families.ancestors(of: owner))
                means.formUnion(families.ancestors(of: owner))
            }
        }
    }
}
