#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

/// Files through POSIX calls, since loading all of Foundation would cost more than drawing a small flow.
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
        /// Nanoseconds since 1970.
        package let modified: Int
        /// Equal for two paths that lead to the same file.
        package let identity: [UInt64]
    }

    /// `nil` where nothing is there.
    package static func status(of path: String, followingLinks: Bool = true) -> Status? {
        var info: stat = stat()
        guard (followingLinks ? stat(path, &info) : lstat(path, &info)) == 0 else { return nil }
        #if canImport(Darwin)
            let time: timespec = info.st_mtimespec
        #else
            let time: timespec = info.st_mtim
        #endif
        let format: mode_t = info.st_mode & S_IFMT
        return Status(
            kind: format == S_IFREG ? .file : format == S_IFDIR ? .directory : format == S_IFLNK ? .link : .other,
            size: Int(info.st_size),
            modified: time.tv_sec &* 1_000_000_000 &+ time.tv_nsec,
            identity: [UInt64(truncatingIfNeeded: info.st_dev), UInt64(info.st_ino)])
    }

    /// Also true for a link that leads nowhere.
    package static func isSymbolicLink(_ path: String) -> Bool {
        status(of: path, followingLinks: false)?.kind == .link
    }

    /// The absolute path with no symbolic links; `nil` where nothing is there.
    package static func resolved(_ path: String) -> String? {
        guard let buffer: UnsafeMutablePointer<CChar> = realpath(path, nil) else { return nil }
        defer { free(buffer) }
        return String(cString: buffer)
    }

    /// The names in a folder, sorted.
    package static func names(in directory: String) throws(FileError) -> [String] {
        guard let stream = opendir(directory) else { throw FileError(.list, directory) }
        defer { closedir(stream) }
        var names: [String] = []
        let nameOffset: Int = MemoryLayout<dirent>.offset(of: \.d_name) ?? 0
        while let entry: UnsafeMutablePointer<dirent> = readdir(stream) {
            let name: String = String(
                cString: (UnsafeRawPointer(entry) + nameOffset).assumingMemoryBound(to: CChar.self))
            if name != "." && name != ".." { names.append(name) }
        }
        return names.sorted { $0.utf8.lexicographicallyPrecedes($1.utf8) }
    }

    /// Fails with `EFBIG` past `limit` bytes.
    package static func read(_ path: String, limit: Int = .max) throws(FileError) -> [UInt8] {
        let descriptor: Int32 = open(path, O_RDONLY | O_CLOEXEC)
        guard descriptor >= 0 else { throw FileError(.read, path) }
        defer { close(descriptor) }
        var bytes: [UInt8] = []
        let capacity: Int = 1 << 16
        let chunk: UnsafeMutableRawBufferPointer = .allocate(byteCount: capacity, alignment: 8)
        defer { chunk.deallocate() }
        while true {
            let count: Int = readBytes(descriptor, chunk.baseAddress, capacity)
            if count == 0 { return bytes }
            if count < 0 && errno == EINTR { continue }
            guard count > 0 else { throw FileError(.read, path) }
            guard count <= limit - bytes.count else { throw FileError(.read, path, code: EFBIG) }
            bytes.append(contentsOf: chunk[..<count])
        }
    }

    /// The first `count` bytes of a regular file, or all where it has fewer.
    package static func read(_ path: String, upTo count: Int) throws(FileError) -> [UInt8] {
        guard let size: Int = status(of: path)?.size, size > count else { return try read(path) }
        guard let stream = fopen(path, "rb") else { throw FileError(.read, path) }
        defer { fclose(stream) }
        var bytes: [UInt8] = Array(repeating: 0, count: count)
        return Array(bytes[..<fread(&bytes, 1, count, stream)])
    }

    /// Writes beside `path` and renames into place, so that a failure leaves the old file whole.
    package static func write(_ bytes: [UInt8], to path: String) throws(FileError) {
        let destination: String = resolved(path) ?? path
        let folder: Substring = destination.lastIndex(of: "/").map { destination[...$0] } ?? ""
        let temporary: String = "\(folder).flowmap-\(String(UInt64.random(in: 0...UInt64.max), radix: 36)).tmp"
        let descriptor: Int32 = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666)
        guard descriptor >= 0 else { throw FileError(.write, path) }
        var old = stat()
        if stat(destination, &old) == 0 { fchmod(descriptor, old.st_mode & 0o7777) }
        var failure: Int32? = write(bytes, toDescriptor: descriptor) ? nil : errno
        if close(descriptor) != 0 { failure = failure ?? errno }
        if failure == nil && rename(temporary, destination) != 0 { failure = errno }
        if let failure {
            unlink(temporary)
            throw FileError(.write, path, code: failure)
        }
    }

    /// Whether all bytes went out; `errno` has the reason where not.
    package static func write(_ bytes: [UInt8], toDescriptor descriptor: Int32) -> Bool {
        bytes.withUnsafeBytes { buffer in
            var offset: Int = 0
            while let start: UnsafeRawPointer = buffer.baseAddress, offset < buffer.count {
                let count: Int = writeBytes(descriptor, start + offset, buffer.count - offset)
                if count < 0 && errno != EINTR { return false }
                offset += max(count, 0)
            }
            return true
        }
    }

    /// Copies a file with its mode.
    package static func copy(_ path: String, to destination: String) throws(FileError) {
        try write(read(path), to: destination)
        var old = stat()
        if stat(path, &old) == 0 { chmod(destination, old.st_mode & 0o7777) }
    }

    /// Creates a folder and those above it.
    package static func createDirectory(_ path: String) throws(FileError) {
        guard !path.isEmpty, status(of: path)?.kind != .directory else { return }
        if let slash: String.Index = path.lastIndex(of: "/") { try createDirectory(String(path[..<slash])) }
        guard mkdir(path, 0o777) != 0 else { return }
        let code: Int32 = errno
        guard status(of: path)?.kind == .directory else { throw FileError(.create, path, code: code) }
    }

    /// Removes a file or an empty folder. One that is already gone is no error.
    package static func removeItem(_ path: String) throws(FileError) {
        guard remove(path) == 0 || errno == ENOENT else { throw FileError(.remove, path) }
    }
}

// Inside `FileSystem`, its own `read` and `write` hide the C functions.
private func readBytes(_ descriptor: Int32, _ buffer: UnsafeMutableRawPointer?, _ count: Int) -> Int {
    read(descriptor, buffer, count)
}

private func writeBytes(_ descriptor: Int32, _ buffer: UnsafeRawPointer, _ count: Int) -> Int {
    write(descriptor, buffer, count)
}
