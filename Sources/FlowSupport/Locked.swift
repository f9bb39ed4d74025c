import Foundation

/// A value that threads take turns with.
@usableFromInline
package final class Locked<Value>: @unchecked Sendable {
    @usableFromInline let lock: NSLock = NSLock()
    @usableFromInline var value: Value

    package init(_ value: Value) { self.value = value }

    @inlinable
    package func withLock<Result, Failure>(_ body: (inout Value) throws(Failure) -> Result) throws(Failure) -> Result {
        lock.lock()
        defer { lock.unlock() }
        return try body(&value)
    }
}
