/// Pairs the elements of two lists in rounds, from the surest likeness to the loosest.
struct Pairing<Element> {
    let left: [Element]
    let right: [Element]
    /// For each element on the left, the position of its partner on the right.
    private(set) var partnersOfLeft: [Int?]
    private(set) var partnersOfRight: [Int?]

    init(_ left: [Element], _ right: [Element]) {
        self.left = left
        self.right = right
        partnersOfLeft = Array(repeating: nil, count: left.count)
        partnersOfRight = Array(repeating: nil, count: right.count)
    }

    var pairs: [(left: Element, right: Element)] {
        zip(left, partnersOfLeft).compactMap { element, partner in partner.map { (element, right[$0]) } }
    }

    var onlyLeft: [Element] { zip(left, partnersOfLeft).filter { $1 == nil }.map(\.0) }

    /// Pairs those still single that have the same key, in order. An element without a key sits the round out.
    mutating func pair<Key: Hashable>(by key: (Element) -> Key?) { pair(left: key, right: key) }

    mutating func pair<Key: Hashable>(left leftKey: (Element) -> Key?, right rightKey: (Element) -> Key?) {
        var waiting: [Key: [Int]] = [:]
        for index in right.indices.reversed() where partnersOfRight[index] == nil {
            if let key = rightKey(right[index]) { waiting[key, default: []].append(index) }
        }
        for index in left.indices where partnersOfLeft[index] == nil && !waiting.isEmpty {
            guard let key = leftKey(left[index]), let partner = waiting[key]?.popLast() else { continue }
            partnersOfLeft[index] = partner
            partnersOfRight[partner] = index
        }
    }
}
