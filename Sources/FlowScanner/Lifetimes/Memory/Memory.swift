import FlowGraph

/// The heap of a rehearsal. Every change can be undone, so that one state can be left in many ways.
final class Memory {
    /// The lists of things that are kept beside the heap.
    enum Register: Int, CaseIterable {
        /// Alive for as long as the rehearsal lasts.
        case roots
        /// Handed to code that is not run, which may keep them.
        case escaped
        /// Of those, what went through an operation that has no model, so that the app's code may go on with it unseen.
        case lost
        /// The app's own objects.
        case objects
        case coordinators
        /// View controllers that were put on screen, or into a container.
        case shown
        /// What may be set off later: closures, targets with their actions, and streams.
        case handlers
        /// Tasks that wait for good.
        case tasks
    }

    struct Checkpoint {
        fileprivate let changes: Int
        fileprivate let counts: [Int]
    }

    private enum Change {
        /// With the position of the cell, and what was there.
        case wrote(Thing, Int, Thing.Cell?)
        case marked(Thing, Thing.Marks)
    }

    private var changes: [Change] = []
    private var registers: [[Thing]] = Register.allCases.map { _ in [] }
    private(set) var serial: Int = 0
    private var stamp: Int = 0

    subscript(register: Register) -> [Thing] { registers[register.rawValue] }

    subscript(register: Register, since checkpoint: Checkpoint) -> ArraySlice<Thing> {
        registers[register.rawValue][checkpoint.counts[register.rawValue]...]
    }

    var checkpoint: Checkpoint { Checkpoint(changes: changes.count, counts: registers.map(\.count)) }

    func make(_ kind: Thing.Kind, _ type: NamedType, at origin: CodeLine?, by maker: Thing?, marks: Thing.Marks)
        -> Thing
    {
        serial += 1
        return Thing(serial: serial, kind: kind, type: type, origin: origin, maker: maker, marks: marks)
    }

    func add(_ thing: Thing, to register: Register) { registers[register.rawValue].append(thing) }

    func escape(_ value: Datum) { value.forEachThing { if $0.isOurs { add($0, to: .escaped) } } }

    func lose(_ value: Datum) {
        escape(value)
        value.forEachThing { if $0.isOurs { add($0, to: .lost) } }
    }

    func write(_ cell: Thing.Cell, in thing: Thing) {
        if let position = thing.position(of: cell.name) {
            changes.append(.wrote(thing, position, thing.cells[position]))
            thing.cells[position] = cell
        } else {
            changes.append(.wrote(thing, thing.cells.count, nil))
            thing.cells.append(cell)
        }
        guard !thing.marks.contains(.holdsOurs), cell.holdsOurs else { return }
        mark(thing, .holdsOurs)
        if thing.marks.contains(.foreign) { add(thing, to: .escaped) }
    }

    func set(
        _ name: String, of thing: Thing, to value: Datum, _ strength: Reference.Strength, at place: CodeLine? = nil
    ) {
        write(Thing.Cell(name: name, value: value, strength: strength, place: place), in: thing)
    }

    /// Adds to the list in a cell.
    func append(_ value: Datum, to name: String, of thing: Thing, _ strength: Reference.Strength, at place: CodeLine?) {
        let values = (thing[name]?.items?.elements ?? []) + [value]
        set(name, of: thing, to: .list(Items(elements: values)), strength, at: place)
    }

    func mark(_ thing: Thing, _ marks: Thing.Marks, _ isOn: Bool = true) {
        changes.append(.marked(thing, thing.marks))
        thing.marks = isOn ? thing.marks.union(marks) : thing.marks.subtracting(marks)
    }

    /// The things that were given a strong reference to something which the rehearsal made.
    func holders(writtenSince checkpoint: Checkpoint) -> [Thing] {
        let stamp = newStamp()
        return changes[checkpoint.changes...].compactMap { change in
            guard case .wrote(let thing, let position, _) = change, thing.stamp != stamp,
                thing.marks.contains(.holdsOurs),
                thing.cells[position].strength == .strong, thing.cells[position].holdsOurs
            else { return nil }
            thing.stamp = stamp
            return thing
        }
    }

    func newStamp() -> Int {
        stamp += 1
        return stamp
    }

    func restore(_ checkpoint: Checkpoint) {
        while changes.count > checkpoint.changes, let change = changes.popLast() {
            switch change {
            case .wrote(let thing, _, nil): thing.cells.removeLast()
            case .wrote(let thing, let position, let cell?): thing.cells[position] = cell
            case .marked(let thing, let marks): thing.marks = marks
            }
        }
        for (position, count) in checkpoint.counts.enumerated() where registers[position].count > count {
            registers[position].removeSubrange(count...)
        }
    }
}
