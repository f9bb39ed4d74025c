extension FileSystem {
    package static let backupSuffix: String = ".orig"

    /// A free name beside a file, under which it can be kept.
    package static func backupPath(for path: String) -> String {
        var backup = path + backupSuffix
        while status(of: backup, followingLinks: false) != nil { backup += backupSuffix }
        return backup
    }
}
