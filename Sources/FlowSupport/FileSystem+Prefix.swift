#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

extension FileSystem {
    /// The first `count` bytes of a regular file, or all where it has fewer.
    package static func read(_ path: String, upTo count: Int) throws(FileError) -> [UInt8] {
        guard let size: Int = status(of: path)?.size, size > count else { return try read(path) }
        guard let stream = fopen(path, "rb") else { throw FileError(.read, path) }
        defer { fclose(stream) }
        var bytes: [UInt8] = Array(repeating: 0, count: count)
        return Array(bytes[..<fread(&bytes, 1, count, stream)])
    }
}
