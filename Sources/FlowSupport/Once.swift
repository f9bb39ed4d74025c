/// A value that the first thread to ask works out, while any other waits.
package final class Once<Value: Sendable>: Sendable {
    private let known: Locked<Value?> = Locked(nil)
    private let compute: @Sendable () -> Value

    package init(_ compute: @escaping @Sendable () -> Value) { self.compute = compute }

    package var value: Value {
        known.withLock { known in
            let value = known ?? compute()
            known = value
            return value
        }
    }
}
