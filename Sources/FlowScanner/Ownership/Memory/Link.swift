import FlowGraph

/// One thing holding another.
struct Link {
    let from: Thing
    let cell: Thing.Cell
    let to: Thing

    /// Where the property is declared, or else where it was written.
    var place: Place? { cell.field.map { Place(file: $0.file, line: $0.declaration.line) } ?? cell.place }
}

extension Thing {
    /// What it surely keeps alive.
    var strongLinks: [Link] {
        var links: [Link] = []
        for cell in cells where cell.strength == .strong {
            for thing in cell.things where !thing.cells.isEmpty || thing.isMade {
                links.append(Link(from: self, cell: cell, to: thing))
            }
        }
        return links
    }

    /// Visits what it may keep alive.
    func forEachHeld(_ visit: (Thing) -> Void) {
        for cell in cells where cell.strength != .weak { cell.things.forEach(visit) }
    }
}

/// A search along strong references that remembers the shortest way to all that it reaches.
struct StrongWays {
    private var arrivals: [Thing: Link] = [:]
    private let starts: Set<Thing>
    private(set) var reached: [Thing]

    init(from starts: [Thing], following isFollowed: (Link) -> Bool = { _ in true }) {
        (self.starts, reached) = (Set(starts), starts)
        var next = 0
        while next < reached.count {
            for link in reached[next].strongLinks where !contains(link.to) && isFollowed(link) {
                arrivals[link.to] = link
                reached.append(link.to)
            }
            next += 1
        }
    }

    func contains(_ thing: Thing) -> Bool { arrivals[thing] != nil || starts.contains(thing) }

    func way(to thing: Thing) -> [Link]? {
        guard let last = arrivals[thing] else { return starts.contains(thing) ? [] : nil }
        return sequence(first: last) { arrivals[$0.from] }.reversed()
    }
}
