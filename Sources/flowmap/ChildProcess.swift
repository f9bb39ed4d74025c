import FlowSupport
import Foundation

/// A program that runs with no shell in between, and with a pipe for each of its standard streams.
final class ChildProcess: Sendable {
    enum Ending: Equatable, CustomStringConvertible {
        case exit(Int32)
        case signal(Int32)

        var description: String {
            switch self {
            case .exit(let status): "exit status \(status)"
            case .signal(let number): "signal \(number)"
            }
        }
    }

    /// A child that starts while another's pipes are being made would inherit them, and keep them open.
    private static let starting: NSLock = NSLock()

    let input: FileHandle
    let output: FileHandle
    /// `nil` where they are discarded.
    let errors: FileHandle?
    private let process: Process = Process()
    private let running: DispatchGroup = DispatchGroup()

    init(_ program: String, arguments: [String], keepsErrors: Bool) throws(FileError) {
        Self.starting.lock()
        defer { Self.starting.unlock() }
        let pipes = (input: Pipe(), output: Pipe(), errors: keepsErrors ? Pipe() : nil)
        input = pipes.input.fileHandleForWriting
        output = pipes.output.fileHandleForReading
        errors = pipes.errors?.fileHandleForReading
        process.executableURL = FilePath.url(program)
        process.arguments = arguments
        process.standardInput = pipes.input
        process.standardOutput = pipes.output
        process.standardError = pipes.errors ?? FileHandle.nullDevice
        running.enter()
        process.terminationHandler = { [running] _ in running.leave() }
        do {
            try FileError.wrapping(.read, program, process.run)
        } catch {
            running.leave()
            throw error
        }
    }

    /// `nil` where it still runs at the deadline.
    func ending(by deadline: DispatchTime = .distantFuture) -> Ending? {
        guard running.wait(timeout: deadline) == .success else { return nil }
        return process.terminationReason == .exit
            ? .exit(process.terminationStatus) : .signal(process.terminationStatus)
    }

    /// A sandbox may deny this, so nothing may wait for it to work.
    func terminate() { if process.isRunning { process.terminate() } }
}
