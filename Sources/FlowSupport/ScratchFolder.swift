import Foundation

/// A private temporary folder. Whoever makes one calls `remove`.
package struct ScratchFolder {
    /// Absolute, and free of symbolic links.
    package let path: String

    package init() throws(FileError) {
        let created = FilePath.join(FileManager.default.temporaryDirectory.path, "flowmap-\(UUID().uuidString)")
        try FileError.wrapping(.create, created) {
            try FileManager.default.createDirectory(
                atPath: created, withIntermediateDirectories: false, attributes: [.posixPermissions: 0o700])
        }
        path = FileSystem.resolved(created) ?? created
    }

    /// Removes the folder and all in it. It never follows a symbolic link.
    package func remove() { try? FileManager.default.removeItem(atPath: path) }
}
