#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

/// A private temporary folder. Whoever makes one calls `remove`.
package struct ScratchFolder {
    /// Absolute, and free of symbolic links.
    package let path: String

    package init() throws(FileError) {
        let parent: String = getenv("TMPDIR").flatMap { FileSystem.resolved(String(cString: $0)) } ?? "/tmp"
        let created: String = "\(parent)/flowmap-\(String(UInt64.random(in: 0...UInt64.max), radix: 36))"
        guard mkdir(created, 0o700) == 0 else { throw FileError(.create, created) }
        path = FileSystem.resolved(created) ?? created
    }

    /// Removes the folder and all in it. It never follows a symbolic link.
    package func remove() {
        var folders: [String] = []
        var pending: [String] = [path]
        while let item: String = pending.popLast() {
            var info: stat = stat()
            guard lstat(item, &info) == 0, info.st_mode & S_IFMT == S_IFDIR else {
                unlink(item)
                continue
            }
            folders.append(item)
            pending += ((try? FileSystem.names(in: item)) ?? []).map { "\(item)/\($0)" }
        }
        for folder in folders.reversed() { rmdir(folder) }
    }
}
