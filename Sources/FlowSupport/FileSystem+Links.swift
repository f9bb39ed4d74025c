#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

extension FileSystem {
    /// Also true for a link that leads nowhere.
    package static func isSymbolicLink(_ path: String) -> Bool {
        var info: stat = stat()
        return lstat(path, &info) == 0 && info.st_mode & S_IFMT == S_IFLNK
    }
}
