extension Workers {
    /// Like `map`, and throws the failure of the earliest item that had one.
    package static func tryMap<Item: Sendable, Value: Sendable, Failure: Error>(
        _ items: [Item], _ transform: @escaping @Sendable (Item) throws(Failure) -> Value
    ) throws(Failure) -> [Value] {
        let results: [Result<Value, Failure>] = map(items) { item in
            Result { () throws(Failure) in try transform(item) }
        }
        return try results.map { (result: Result<Value, Failure>) throws(Failure) in try result.get() }
    }
}
