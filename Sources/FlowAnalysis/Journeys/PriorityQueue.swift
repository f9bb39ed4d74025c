/// A binary heap. Of elements that cost the same, the first in is the first out, which keeps results stable.
struct PriorityQueue<Element: Sendable>: Sendable {
    private var elements: [Element] = []
    private var heap: [(cost: Int, index: Int)] = []

    mutating func insert(_ element: Element, cost: Int) {
        heap.append((cost, elements.count))
        elements.append(element)
        var child = heap.count - 1
        while child > 0, heap[child] < heap[(child - 1) / 2] {
            heap.swapAt(child, (child - 1) / 2)
            child = (child - 1) / 2
        }
    }

    mutating func popCheapest() -> (Element, Int)? {
        guard !heap.isEmpty else { return nil }
        heap.swapAt(0, heap.count - 1)
        let (cost, index) = heap.removeLast()
        var parent = 0
        while 2 * parent + 1 < heap.count {
            var child = 2 * parent + 1
            if child + 1 < heap.count, heap[child + 1] < heap[child] { child += 1 }
            guard heap[child] < heap[parent] else { break }
            heap.swapAt(child, parent)
            parent = child
        }
        return (elements[index], cost)
    }
}
