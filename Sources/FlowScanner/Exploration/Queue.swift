/// First in, first out, at a constant cost for each element.
struct Queue<Element> {
    private var incoming: [Element] = []
    private var outgoing: [Element] = []
    /// How many have ever been added.
    private(set) var total: Int = 0

    mutating func append(_ element: Element) {
        incoming.append(element)
        total += 1
    }

    mutating func next() -> Element? {
        if outgoing.isEmpty { (outgoing, incoming) = (incoming.reversed(), []) }
        return outgoing.popLast()
    }
}
