import FlowSupport
import Foundation

/// A folder of files that a test sets up, removed when the test lets go of it.
package final class TemporaryFolder: Sendable {
    package let path: String

    package init(_ files: [String: String] = [:]) throws {
        let created = FileManager.default.temporaryDirectory.path + "/flowmap-test-" + UUID().uuidString
        try FileSystem.createDirectory(created)
        path = FileSystem.resolved(created) ?? created
        for (name, text) in files { try write(text, to: name) }
    }

    deinit { try? FileManager.default.removeItem(atPath: path) }

    package func write(_ text: String, to name: String) throws { try write(Array(text.utf8), to: name) }

    package func write(_ bytes: [UInt8], to name: String) throws {
        try FileSystem.createDirectory(URL(fileURLWithPath: "\(path)/\(name)").deletingLastPathComponent().path)
        try FileSystem.write(bytes, to: "\(path)/\(name)")
    }

    package func read(_ name: String) throws -> String {
        String(decoding: try FileSystem.read("\(path)/\(name)"), as: UTF8.self)
    }
}

/// The checkout that the tests were built from.
package let packageRoot = URL(fileURLWithPath: #filePath).deletingLastPathComponent().deletingLastPathComponent()
    .deletingLastPathComponent().path
