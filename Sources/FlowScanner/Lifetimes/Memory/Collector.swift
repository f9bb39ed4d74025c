/// Works out what reference counting frees.
struct Collector {
    let memory: Memory

    /// The app's objects that nothing can hold any more. Those on a loop, or held by one, stay.
    func freed(keeping extraRoots: [Thing]) -> [Thing] {
        let alive = memory.newStamp()
        _ = stamp(alive, from: memory[.roots] + memory[.escaped] + extraRoots, sparing: alive)
        let lost = memory[.objects].filter { $0.stamp != alive && !$0.marks.contains(.freed) }
        guard !lost.isEmpty else { return [] }
        let garbage = stamp(memory.newStamp(), from: lost, sparing: alive)
        var holders: [Thing: Int] = [:]
        for thing in garbage { thing.forEachHeld { if $0.stamp != alive { holders[$0, default: 0] += 1 } } }
        var freed = garbage.filter { holders[$0] == nil }
        var next = 0
        while next < freed.count {
            freed[next].forEachHeld { held in
                guard let count = holders[held] else { return }
                holders[held] = count - 1
                if count == 1 { freed.append(held) }
            }
            next += 1
        }
        return freed.filter { $0.isMade && $0.isAppObject && !$0.marks.contains(.freed) }
    }

    private func stamp(_ stamp: Int, from starts: [Thing], sparing spared: Int) -> [Thing] {
        var found: [Thing] = []
        func visit(_ thing: Thing) {
            guard thing.stamp != stamp, thing.stamp != spared else { return }
            thing.stamp = stamp
            if !thing.cells.isEmpty || thing.isMade { found.append(thing) }
        }
        starts.forEach(visit)
        var next = 0
        while next < found.count {
            found[next].forEachHeld(visit)
            next += 1
        }
        return found
    }
}
