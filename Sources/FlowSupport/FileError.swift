import Foundation

/// A failed operation on a file, with the system's reason.
package struct FileError: Error, Hashable, CustomStringConvertible {
    package enum Operation: String, Sendable {
        case read, write, list, create, remove
    }

    package let operation: Operation
    package let path: String
    package let code: POSIXErrorCode

    package init(_ operation: Operation, _ path: String, code: POSIXErrorCode) {
        self.operation = operation
        self.path = path
        self.code = code
    }

    /// Turns Foundation's errors, whose own words name neither the full path nor the exact cause, into this one.
    package static func wrapping<Value>(_ operation: Operation, _ path: String, _ work: () throws -> Value)
        throws(FileError) -> Value
    {
        do {
            return try work()
        } catch {
            let cause = ((error as? CocoaError)?.underlying ?? error) as NSError
            let code = cause.domain == NSPOSIXErrorDomain ? POSIXErrorCode(rawValue: Int32(cause.code)) : nil
            throw FileError(operation, path, code: code ?? .EIO)
        }
    }

    /// The same for a call of the C library, which gives 0 for success.
    static func checking(_ operation: Operation, _ path: String, _ status: Int32) throws(FileError) {
        guard status == 0 else { throw FileError(operation, path, code: POSIXErrorCode(rawValue: errno) ?? .EIO) }
    }

    package var isTooLarge: Bool { code == .EFBIG }

    package var reason: String { String(cString: strerror(code.rawValue)).lowercased() }

    package var description: String { "cannot \(operation.rawValue) \(path): \(reason)" }
}
