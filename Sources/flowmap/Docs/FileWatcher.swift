import FlowSupport
import Foundation

/// Notices changed inputs by polling, which works alike on every system, on network disks and with editors that save
/// by renaming.
struct FileWatcher {
    private struct Version: Equatable {
        let modified: Date?
        let size: Int
        let identity: [UInt64]

        init?(of path: String) {
            guard let real = FileSystem.resolved(path), let status = FileSystem.status(of: real) else { return nil }
            modified = (try? FileManager.default.attributesOfItem(atPath: real))?[.modificationDate] as? Date
            (size, identity) = (status.size, status.identity)
        }
    }

    private static let extensions: Set<String> = [
        "swift", "storyboard", "xib", "h", "m", "png", "jpg", "jpeg", "strings", "xcstrings", "plist", "entitlements",
        "pbxproj",
    ]
    private static let shortestPause: Duration = .milliseconds(200)

    private var paths: [String]
    private let ignored: String
    private var seen: [String: Version] = [:]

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
        var hasChanged = false
        var pause = Self.shortestPause
        while true {
            Thread.sleep(forTimeInterval: min(pause / .seconds(1), 5))
            var current: [String: Version] = [:]
            // Keeps a large tree from taking more than a tenth of a core.
            pause = max(Self.shortestPause, ContinuousClock().measure { current = snapshot(of: paths) } * 10)
            if current == seen && hasChanged { return }
            hasChanged = hasChanged || current != seen
            seen = current
        }
    }

    private func snapshot(of paths: [String]) -> [String: Version] {
        var snapshot: [String: Version] = [:]
        for path in paths {
            let files = FileSystem.files(under: path) { folder in
                let name = FilePath.name(of: folder)
                let isForeign = FileSystem.holdsNoOwnCode(folderNamed: name) && name != "__Snapshots__"
                return folder != path && (folder == ignored || isForeign)
            }
            for file in files where file == path || Self.extensions.contains(FilePath.fileExtension(of: file)) {
                snapshot[file] = Version(of: file)
            }
        }
        return snapshot
    }
}
