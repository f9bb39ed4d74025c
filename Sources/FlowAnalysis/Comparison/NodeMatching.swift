import FlowGraph

/// Which coordinators and screens of two graphs are the same: by type, or by name less its suffix.
struct NodeMatching {
    private struct Candidate {
        let id: NodeID
        let name: String
        let type: String?
    }

    /// Longer suffixes come before those that they end in.
    private static let suffixes: [String] = [
        "flowcoordinator", "flowcontroller", "coordinator", "tableviewcontroller", "collectionviewcontroller",
        "hostingcontroller", "viewcontroller", "controller", "router", "flow", "view", "screen", "page", "vc",
    ]

    /// From ids in the left graph to those in the right one.
    private var partners: [NodeID: NodeID] = [:]

    init(_ left: Topology, _ right: Topology) {
        func coordinators(_ topology: Topology) -> [Candidate] {
            topology.graph.coordinators.filter { partners.isEmpty || !$0.implied }.map {
                Candidate(id: $0.id, name: $0.name, type: $0.type)
            }
        }
        func screens(_ topology: Topology, of coordinator: NodeID) -> [Candidate] {
            topology.screens(of: coordinator).map { Candidate(id: $0.id, name: $0.name, type: $0.type) }
        }
        let (one, other) = (left.graph.coordinators, right.graph.coordinators)
        if let first = one.first(where: \.implied), let second = other.first(where: \.implied) {
            partners[first.id] = second.id
        }
        let (leftCoordinators, rightCoordinators) = (coordinators(left), coordinators(right))
        match(leftCoordinators, rightCoordinators)
        // A design has to put its screens into some coordinator, though the app has none.
        if one.count == 1 && other.count == 1 && (one[0].implied || other[0].implied) {
            partners[one[0].id] = other[0].id
        }
        for (first, second) in partners { match(screens(left, of: first), screens(right, of: second)) }
    }

    /// The left graph in the ids of the right one. A node without a partner gets an id that the right graph lacks.
    func translate(_ left: Graph, into right: Graph) -> Graph {
        var taken = Set(right.coordinators.map(\.id) + right.screens.map(\.id))
        var ids = partners
        for id in left.coordinators.map(\.id) + left.screens.map(\.id) where ids[id] == nil {
            var free = id
            while !taken.insert(free).inserted { free = NodeID("\(free)'") }
            ids[id] = free
        }
        return left.renaming(ids)
    }

    /// A name in lower case, without spaces, punctuation, outer types and generic arguments.
    static func plain(_ name: String) -> String {
        let own: Substring = name.prefix { $0 != "<" }
        let last = own.contains(" ") ? own : own.split(separator: ".").last ?? own
        let letters = last.lowercased().filter { $0.isLetter || $0.isNumber }
        return letters.isEmpty ? name : letters
    }

    /// Whether a word reads as the Swift type for a plain name.
    static func isType(_ word: String, for name: String) -> Bool {
        word.first?.isUppercase == true && (plain(word) == name || stem(word, suffixes: 1) == name)
    }

    /// The plain name less its suffix, then less any further one: "MapScreenView" gives "mapscreen" and "map".
    private static func stem(_ name: String, suffixes count: Int) -> String {
        var stem = plain(name)
        for _ in 0..<count {
            guard let suffix = suffixes.first(where: { stem.hasSuffix($0) && stem != $0 }) else { break }
            stem.removeLast(suffix.count)
        }
        return stem
    }

    private mutating func match(_ left: [Candidate], _ right: [Candidate]) {
        var pairing = Pairing(left, right)
        pairing.pair { [$0.name, $0.type] }
        pairing.pair(by: \.type)
        pairing.pair { $0.type ?? $0.name }
        pairing.pair(by: \.name)
        pairing.pair { Self.plain($0.type ?? $0.name) }
        // "Review" must find ReviewViewController before it is taken for "Re" with the suffix "view".
        for (leftCount, rightCount) in [(0, 1), (1, 0), (1, 1), (0, 2), (2, 0), (1, 2), (2, 1)] {
            pairing.pair(
                left: { Self.stem($0.type ?? $0.name, suffixes: leftCount) },
                right: { Self.stem($0.type ?? $0.name, suffixes: rightCount) })
        }
        pairing.pair { Self.plain($0.name) }
        for (first, second) in pairing.pairs { partners[first.id] = second.id }
    }
}
