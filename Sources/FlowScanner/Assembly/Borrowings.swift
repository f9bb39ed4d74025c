/// Finds the other screens that have a part which was explored on one alone.
final class Borrowings {
    /// A screen, with the views that it has in place of those that were explored.
    struct Borrowing {
        let screen: Instance
        let standIns: [Instance: Instance]
    }

    private var known: [Instance: [Borrowing]] = [:]

    /// Without the screen that the event was seen on.
    func of(_ cause: Cause) -> [Borrowing] {
        guard let part = cause.part, cause.sender === part else { return [] }
        if let found = known[part] { return found }
        var (found, screens, seen): ([Borrowing], Set<Instance?>, Set<Instance>) = ([], [cause.screen], [part])
        var pending: [(view: Instance, standIns: [Instance: Instance])] = [(part, [:])]
        var next = 0
        while next < pending.count {
            let (view, standIns) = pending[next]
            if let screen = view.homes.first, screens.insert(screen).inserted {
                found.append(Borrowing(screen: screen, standIns: standIns))
            }
            if let outer = view.birth.cause.part, view.birth.cause.sender === outer, seen.insert(outer).inserted {
                pending.append((outer, standIns))
            }
            for borrower in view.borrowers where seen.insert(borrower).inserted {
                pending.append((borrower, standIns.merging([view: borrower]) { $1 }))
            }
            next += 1
        }
        known[part] = found
        return found
    }
}
