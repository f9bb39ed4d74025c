import FlowSupport
import Foundation

/// What a finished process left behind.
package struct ProcessResult: Sendable {
    /// The exit status, or 128 and the signal that ended it.
    package let status: Int
    package let outputBytes: [UInt8]
    package let errors: String

    package var output: String { String(decoding: outputBytes, as: UTF8.self) }
}

/// The `flowmap` that was built with the tests.
package let flowmapPath: String = {
    #if os(macOS)
        let bundle = Bundle(for: TemporaryFolder.self).bundleURL
        return bundle.deletingLastPathComponent().appendingPathComponent("flowmap").path
    #else
        return Bundle.main.bundleURL.appendingPathComponent("flowmap").path
    #endif
}()

/// Runs `flowmap` in a folder, with a cache of its own.
package func flowmap(_ arguments: String..., in folder: TemporaryFolder? = nil, environment: [String: String] = [:])
    throws -> ProcessResult
{
    try flowmap(arguments, in: folder, environment: environment)
}

package func flowmap(_ arguments: [String], in folder: TemporaryFolder? = nil, environment: [String: String] = [:])
    throws -> ProcessResult
{
    try withExtendedLifetime(folder) {
        try runProcess([flowmapPath] + arguments, in: folder?.path, environment: environment)
    }
}

/// Runs a bash script that stops at the first failure, with `flowmap` on its PATH.
package func shell(_ script: String, in folder: TemporaryFolder? = nil, environment: [String: String] = [:]) throws
    -> ProcessResult
{
    try withExtendedLifetime(folder) {
        try runProcess(["bash", "-e", "-o", "pipefail", "-c", script], in: folder?.path, environment: environment)
    }
}

/// Runs a program from the PATH. Its output goes to files, so that no pipe can fill up.
package func runProcess(_ command: [String], in folder: String? = nil, environment: [String: String] = [:]) throws
    -> ProcessResult
{
    let scratch = try TemporaryFolder(["output": "", "errors": ""])
    let handles = try ["output", "errors"].map {
        try FileHandle(forWritingTo: URL(fileURLWithPath: "\(scratch.path)/\($0)"))
    }
    defer { for handle in handles { try? handle.close() } }
    var variables = ProcessInfo.processInfo.environment
    variables["PATH"] = FilePath.folder(of: flowmapPath) + ":" + (variables["PATH"] ?? "")
    variables["XDG_CACHE_HOME"] = scratch.path + "/cache"
    let process = Process()
    process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
    // Foundation would change the folder of this whole process for a moment, which parallel tests would see.
    process.arguments = ["sh", "-c", "cd \"$0\" && exec \"$@\"", folder ?? scratch.path] + command
    process.environment = variables.merging(environment) { $1 }
    process.standardInput = FileHandle.nullDevice
    process.standardOutput = handles[0]
    process.standardError = handles[1]
    let finished = DispatchSemaphore(value: 0)
    process.terminationHandler = { _ in finished.signal() }
    try process.run()
    finished.wait()
    return ProcessResult(
        status: Int(process.terminationStatus) + (process.terminationReason == .exit ? 0 : 128),
        outputBytes: try FileSystem.read(scratch.path + "/output"), errors: try scratch.read("errors"))
}
