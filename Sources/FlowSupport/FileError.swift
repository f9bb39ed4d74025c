#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

/// A failed operation on a file, with the system's reason.
package struct FileError: Error, Hashable, CustomStringConvertible {
    package enum Operation: String, Sendable {
        case read, write, list, create, remove
    }

    package let operation: Operation
    package let path: String
    package let code: Int32

    package init(_ operation: Operation, _ path: String, code: Int32 = errno) {
        self.operation = operation
        self.path = path
        self.code = code
    }

    package var isTooLarge: Bool { code == EFBIG }

    package var reason: String { String(cString: strerror(code)).lowercased() }

    package var description: String { "cannot \(operation.rawValue) \(path): \(reason)" }
}
