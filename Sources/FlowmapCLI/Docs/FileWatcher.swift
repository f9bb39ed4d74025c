import FlowSupport

#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

/// Notices changed inputs by polling, which works alike on every system, on network disks and with editors that save
/// by renaming.
struct FileWatcher {
    private static let extensions: Set<String> = ["swift", "storyboard", "xib", "h", "m", "png", "jpg", "jpeg"]
    private static let shortestPause: Duration = .milliseconds(200)

    private var paths: [String]
    private let ignored: String
    private var seen: [String: [Int]] = [:]

    /// What it sees now is what `waitForChange` compares with, so a change during a build is not missed.
    init(_ paths: [String], ignoring ignored: String) {
        self.paths = paths.map(FilePath.absolute)
        self.ignored = FilePath.absolute(ignored)
        seen = snapshot(of: self.paths)
    }

    mutating func alsoWatch(_ more: [String]) {
        paths = (paths + more).uniqued()
        seen.merge(snapshot(of: more)) { earlier, _ in earlier }
    }

    /// Returns once something has changed and then stayed still, since a save or a checkout takes several steps.
    mutating func waitForChange() {
        var hasChanged: Bool = false
        var pause: Duration = Self.shortestPause
        while true {
            usleep(UInt32(min(pause, .seconds(5)) / .microseconds(1)))
            var current: [String: [Int]] = [:]
            // Keeps a large tree from taking more than a tenth of a core.
            pause = max(Self.shortestPause, ContinuousClock().measure { current = snapshot(of: paths) } * 10)
            if current == seen && hasChanged { return }
            hasChanged = hasChanged || current != seen
            seen = current
        }
    }

    private func snapshot(of paths: [String]) -> [String: [Int]] {
        var snapshot: [String: [Int]] = [:]
        for path in paths {
            let files: [String] = FileSystem.files(under: path) { folder in
                let name: String = FilePath.name(of: folder)
                let isForeign: Bool = FileSystem.holdsNoOwnCode(folderNamed: name) && name != "__Snapshots__"
                return folder != path && (folder == ignored || isForeign)
            }
            for file in files where file == path || Self.extensions.contains(FilePath.fileExtension(of: file)) {
                snapshot[file] = FileSystem.status(of: file).map {
                    [$0.modified, $0.size] + $0.identity.map { Int(truncatingIfNeeded: $0) }
                }
            }
        }
        return snapshot
    }
}
