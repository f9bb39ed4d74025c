import FlowGraph

/// One thing holding another.
struct Link {
    let from: Thing
    let cell: Thing.Cell
    let to: Thing

    /// Where the property is declared, or else where it was written.
    var place: CodeLine? { cell.field.map { CodeLine(file: $0.file, line: $0.declaration.line) } ?? cell.place }
}

extension Thing {
    /// Visits what it surely keeps alive.
    func forEachStrongLink(_ visit: (Link) -> Void) {
        for cell in cells where cell.strength == .strong {
            cell.forEachThing { thing in
                if !thing.cells.isEmpty || thing.isMade {
                    visit(Link(from: self, cell: cell, to: thing))
                }
            }
        }
    }

    /// Visits what it may keep alive.
    func forEachHeld(_ visit: (Thing) -> Void) {
        for cell in cells where cell.strength != .weak { cell.forEachThing(visit) }
    }
}

/// A search along strong references that remembers the shortest way to all that it reaches.
struct StrongWays {
    /// The starts have no link.
    private var arrivals: QuickTable<ObjectIdentifier, Link?> = QuickTable()
    private(set) var reached: [Thing]

    init(from starts: [Thing], following isFollowed: (Link) -> Bool = { _ in true }) {
        reached = starts
        for start in starts { arrivals.insert(nil, for: ObjectIdentifier(start)) }
        var next = 0
        while next < reached.count {
            let holder = reached[next]
            holder.forEachStrongLink { link in
                guard !contains(link.to), isFollowed(link) else { return }
                arrivals.insert(link, for: ObjectIdentifier(link.to))
                reached.append(link.to)
            }
            next += 1
        }
    }

    func contains(_ thing: Thing) -> Bool { arrivals.contains(ObjectIdentifier(thing)) }

    func way(to thing: Thing) -> [Link]? {
        guard let last = arrivals[ObjectIdentifier(thing), default: nil] else { return contains(thing) ? [] : nil }
        return sequence(first: last) { arrivals[ObjectIdentifier($0.from), default: nil] }.reversed()
    }
}
