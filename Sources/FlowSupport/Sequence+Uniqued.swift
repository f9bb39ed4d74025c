extension Sequence {
    /// The first element with each key, in order.
    @inlinable
    package func uniqued<Key: Hashable>(by key: (Element) -> Key) -> [Element] {
        var seen: Set<Key> = []
        return filter { seen.insert(key($0)).inserted }
    }
}

extension Sequence where Element: Hashable {
    /// The first of each element, in order.
    @inlinable
    package func uniqued() -> [Element] { uniqued { $0 } }
}
