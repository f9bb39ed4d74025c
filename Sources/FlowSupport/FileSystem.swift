import Foundation

/// Foundation's file operations, with limits and with errors that name the path and the cause.
package enum FileSystem {
    /// What is at a path.
    package struct Status: Sendable {
        package enum Kind: Sendable {
            case file, directory, other
            /// Only where links are not followed.
            case link
        }

        package let kind: Kind
        package let size: Int
        /// In nanoseconds since 1970.
        package let modified: Int
        fileprivate let mode: mode_t
        /// Equal for two paths that lead to the same file.
        package let identity: [UInt64]
    }

    /// `nil` where nothing is there. A scan asks this of every file, and `FileManager` would also look up each owner.
    package static func status(of path: String, followingLinks: Bool = true) -> Status? {
        var info = stat()
        guard (followingLinks ? stat(path, &info) : lstat(path, &info)) == 0 else { return nil }
        let format = info.st_mode & S_IFMT
        #if canImport(Darwin)
            let time = info.st_mtimespec
        #else
            let time = info.st_mtim
        #endif
        return Status(
            kind: format == S_IFREG ? .file : format == S_IFDIR ? .directory : format == S_IFLNK ? .link : .other,
            size: Int(info.st_size), modified: time.tv_sec &* 1_000_000_000 &+ time.tv_nsec,
            mode: info.st_mode & 0o7777,
            identity: [UInt64(truncatingIfNeeded: info.st_dev), UInt64(info.st_ino)])
    }

    /// Also true for a link that leads nowhere.
    package static func isSymbolicLink(_ path: String) -> Bool {
        status(of: path, followingLinks: false)?.kind == .link
    }

    /// The absolute path with no symbolic links; `nil` where nothing is there.
    package static func resolved(_ path: String) -> String? {
        // On macOS, Foundation's own drops a leading /private, which git and the current folder keep.
        guard let buffer = realpath(path, nil) else { return nil }
        defer { free(buffer) }
        return String(cString: buffer)
    }

    /// The names in a folder, sorted.
    package static func names(in directory: String) throws(FileError) -> [String] {
        try FileError.wrapping(.list, directory) { try FileManager.default.contentsOfDirectory(atPath: directory) }
            .sorted { $0.utf8.lexicographicallyPrecedes($1.utf8) }
    }

    /// Fails as too large past `limit` bytes.
    package static func read(_ path: String, limit: Int = 1 << 30) throws(FileError) -> [UInt8] {
        let bytes = try read(path, upTo: limit + 1)
        guard bytes.count <= limit else { throw FileError(.read, path, code: .EFBIG) }
        return bytes
    }

    /// The first `count` bytes, or all where there are fewer.
    package static func read(_ path: String, upTo count: Int) throws(FileError) -> [UInt8] {
        try FileError.wrapping(.read, path) {
            let handle = try FileHandle(forReadingFrom: FilePath.url(path))
            defer { try? handle.close() }
            return try Array(handle.read(upToCount: count) ?? Data())
        }
    }

    /// A failure leaves the old file whole. A file that is replaced keeps its mode, and a link to it stays a link.
    package static func write(_ bytes: [UInt8], to path: String) throws(FileError) {
        // Foundation's atomic write resets the mode on Linux, and waits for the disk after each of thousands of files.
        let destination = resolved(path) ?? path
        let temporary = FilePath.join(FilePath.folder(of: destination), ".flowmap-\(UUID().uuidString).tmp")
        do {
            try FileError.wrapping(.write, path) {
                try Data().write(to: FilePath.url(temporary), options: .withoutOverwriting)
                let file = try FileHandle(forWritingTo: FilePath.url(temporary))
                // Some shared and network folders have no modes to set, which is no failure.
                if let mode = status(of: destination)?.mode { fchmod(file.fileDescriptor, mode) }
                try file.write(contentsOf: bytes)
                try file.close()
            }
            try FileError.checking(.write, path, rename(temporary, destination))
        } catch {
            try? removeItem(temporary)
            throw error
        }
    }

    /// Whether a file of this name is what a `write` leaves behind when it is killed.
    package static func isLeftover(named name: String) -> Bool { name.hasPrefix(".flowmap-") && name.hasSuffix(".tmp") }

    /// Copies a file with its mode.
    package static func copy(_ path: String, to destination: String) throws(FileError) {
        try FileError.wrapping(.write, destination) {
            try FileManager.default.copyItem(atPath: resolved(path) ?? path, toPath: destination)
        }
    }

    /// Creates a folder and those above it.
    package static func createDirectory(_ path: String) throws(FileError) {
        try FileError.wrapping(.create, path) {
            try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true)
        }
    }

    /// Removes a file or an empty folder, where `FileManager` would take all in it. One that is gone is no error.
    package static func removeItem(_ path: String) throws(FileError) {
        if status(of: path, followingLinks: false) != nil { try FileError.checking(.remove, path, remove(path)) }
    }
}
