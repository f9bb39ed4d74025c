import FlowGraph
import FlowSupport
import Foundation

/// Standard output carries a command's result. All else goes to standard error.
enum Console {
    static var isOutputATerminal: Bool { isatty(STDOUT_FILENO) == 1 }

    static var areErrorsOnATerminal: Bool { isatty(STDERR_FILENO) == 1 }

    static func environment(_ name: String) -> String? { ProcessInfo.processInfo.environment[name] }

    /// To standard output, as it is.
    static func print(_ text: String) throws(FileError) { try print(Array(text.utf8)) }

    static func print(_ bytes: [UInt8]) throws(FileError) {
        try stream(bytes, to: "standard output") { .standardOutput }
    }

    /// Into a pipe or a device. A reader that has seen enough, as `head` does, is no failure.
    static func stream(_ bytes: [UInt8], to name: String, _ open: () throws -> FileHandle) throws(FileError) {
        do {
            try FileError.wrapping(.write, name) { try open().write(contentsOf: bytes) }
        } catch {
            guard error.code == .EPIPE else { throw error }
        }
    }

    /// To standard error, as it is.
    static func write(_ text: String) { try? FileHandle.standardError.write(contentsOf: Data(text.utf8)) }

    /// One line on what the command did.
    static func status(_ message: String) { write(message.onOneLine + "\n") }

    static func note(_ message: String) { status("note: \(message)") }

    static func warning(_ message: String) { status("warning: \(message)") }

    static func error(_ message: String) { status("error: \(message)") }

    /// `root` is the absolute folder that the findings' paths start from.
    static func report(_ findings: [Finding], root: String = "") {
        write(findings.map { $0.text(root: root) + "\n" }.joined())
    }

    static func report(_ failure: any Error) {
        switch failure {
        case let failure as FlowError: report(failure.findings)
        case CommandError.usage(let message), CommandError.failure(let message): error(message)
        case CommandError.reported: break
        default: error("\(failure)")
        }
    }
}
