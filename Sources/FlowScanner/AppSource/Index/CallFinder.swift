import FlowSupport

/// Finds the declarations that a declaration calls, by following each chain of names through the types that they give.
struct CallFinder {
    struct Key: Hashable {
        let owner: UInt32?
        let name: UInt32
    }

    struct Node {
        let key: Key
        let words: DeclarationWords
        /// The app's types among what it gives.
        let gives: [UInt32]
    }

    static let body: UInt32 = WordSet.hash("body")
    private static let ownNames: [UInt32] = ["self", "Self", "super"].map(WordSet.hash)

    let nodes: [Node]
    let families: TypeFamilies
    private var byName: [UInt32: [Int]] = [:]
    private var byKey: [Key: [Int]] = [:]
    /// The globals, and what the app adds to types from outside.
    private var loose: [UInt32: [Int]] = [:]
    private var related: [UInt32: Set<UInt32>] = [:]
    private var found: [Key: [Int]] = [:]
    private var called: [Int: Set<Int>] = [:]

    init(_ files: [SourceFile]) {
        let families = TypeFamilies(files)
        self.families = families
        nodes = files.flatMap { file in
            let owners = file.words.headings.map { WordSet.hash($0.name) }
            return file.words.declarations.map { words in
                Node(
                    key: Key(owner: words.owner.map { owners[$0] }, name: words.name), words: words,
                    gives: words.gives.filter(families.isDeclared))
            }
        }
        for (position, node) in nodes.enumerated() {
            byName[node.key.name, default: []].append(position)
            byKey[node.key, default: []].append(position)
            if node.key.owner.map(families.isDeclared) != true { loose[node.key.name, default: []].append(position) }
        }
    }

    mutating func callees(of position: Int) -> Set<Int> {
        if let known = called[position] { return known }
        let own = nodes[position].key.owner.map { [$0] } ?? []
        var (callees, locals): (Set<Int>, Set<UInt32>) = ([], [])
        // A local's type is not written down, so it may be any that the code has come across.
        var seen: [UInt32] = []
        var latest: [UInt16: [UInt32]] = [:]
        for use in nodes[position].words.uses {
            var types: [UInt32] = []
            if use.form == .local {
                locals.insert(use.name)
            } else if families.isDeclared(use.name) {
                types = [use.name]
                // SwiftUI calls the body of a modifier that is made here.
                callees.formUnion(
                    members(named: Self.body, of: types, isBare: false).filter {
                        nodes[$0].words.kind == .function && nodes[$0].key.owner == use.name
                    })
            } else if Self.ownNames.contains(use.name) {
                latest[use.level] = own
                continue
            } else if use.form != .capitalized {
                let isMember = use.form == .member
                // The type in `(delegate as? SceneDelegate)?.reroot()` is one level deeper than its member.
                let holders = (latest[use.level] ?? []) + (latest[use.level &+ 1] ?? [])
                let meant = members(named: use.name, of: isMember ? holders : own, isBare: !isMember)
                if isMember || !locals.contains(use.name) { callees.formUnion(meant) }
                types = meant.flatMap { nodes[$0].gives }
                if !isMember && (meant.isEmpty || locals.contains(use.name)) { types += seen }
            }
            for type in types where !seen.contains(type) { seen.append(type) }
            latest[use.level] = types.count > 1 ? types.uniqued() : types
            latest[use.level &+ 1] = nil
        }
        called[position] = callees
        return callees
    }

    /// Where none of the types has it, it is a global or extends a type from outside.
    private mutating func members(named name: UInt32, of types: [UInt32], isBare: Bool) -> [Int] {
        guard let all = byName[name] else { return [] }
        var members: [Int] = []
        for type in types {
            let key = Key(owner: type, name: name)
            if found[key] == nil {
                let family = related[type] ?? families.related(to: type)
                related[type] = family
                found[key] =
                    family.count < all.count
                    ? family.flatMap { byKey[Key(owner: $0, name: name)] ?? [] }.sorted()
                    : all.filter { nodes[$0].key.owner.map(family.contains) ?? false }
            }
            members += found[key] ?? []
        }
        return members.nonEmpty ?? loose[name, default: []].filter { isBare || nodes[$0].key.owner != nil }
    }
}
