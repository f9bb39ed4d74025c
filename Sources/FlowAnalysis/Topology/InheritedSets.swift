/// Sets that include one another, possibly in cycles. Only the sets that are asked for are ever spelled out.
struct InheritedSets: Sendable {
    private var members: [[Int]]
    private var included: [[Int]]
    /// Whether a set has a member, known or not.
    private var isInhabited: [Bool]
    /// The set to read in place of one that only includes another, so that long chains are walked once.
    private var standIns: [Int] = []

    init(count: Int) {
        members = Array(repeating: [], count: count)
        included = Array(repeating: [], count: count)
        isInhabited = Array(repeating: false, count: count)
    }

    mutating func insert(_ member: Int, into set: Int) {
        members[set].append(member)
        isInhabited[set] = true
    }

    mutating func insertUnknown(into set: Int) { isInhabited[set] = true }

    mutating func include(_ other: Int, in set: Int) {
        if other != set && included[set].last != other { included[set].append(other) }
    }

    /// Call once, after the last change and before the first question.
    mutating func seal() {
        var includers: [[Int]] = Array(repeating: [], count: included.count)
        for (set, others) in included.enumerated() {
            for other in others { includers[other].append(set) }
        }
        standIns = Array(included.indices)
        var pending: [Int] = isInhabited.indices.filter { isInhabited[$0] }
        while let set = pending.popLast() {
            for includer in includers[set] where !isInhabited[includer] {
                isInhabited[includer] = true
                if included[includer].count == 1 { standIns[includer] = standIns[set] }
                pending.append(includer)
            }
        }
    }

    func isEmpty(_ set: Int) -> Bool { !isInhabited[set] }

    /// The known members, in ascending order.
    func members(of set: Int) -> [Int] {
        var found: Set<Int> = []
        var seen: Set<Int> = []
        var pending = [set]
        while let next = pending.popLast() {
            let current = standIns[next]
            guard isInhabited[current], seen.insert(current).inserted else { continue }
            found.formUnion(members[current])
            pending += included[current]
        }
        return found.sorted()
    }
}
