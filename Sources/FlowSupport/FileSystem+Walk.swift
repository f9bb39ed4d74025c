extension FileSystem {
    /// The paths of the files in a folder and below, in a stable order. Hidden and unreadable items are passed over.
    package static func files(under folder: String, skipping skipped: (String) -> Bool = { _ in false }) -> [String] {
        var files: [String] = []
        var pending = [folder]
        var seen: Set<[UInt64]> = []
        while let path = pending.popLast() {
            guard let status = status(of: path) else { continue }
            if status.kind == .file { files.append(path) }
            guard status.kind == .directory, !skipped(path), seen.insert(status.identity).inserted else { continue }
            let visible = ((try? names(in: path)) ?? []).filter { !$0.hasPrefix(".") }
            pending += visible.reversed().map { "\(path)/\($0)" }
        }
        return files
    }
}
