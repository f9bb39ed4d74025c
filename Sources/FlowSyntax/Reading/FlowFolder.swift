import FlowSupport

/// The Swift files under a folder, outside build folders and checkouts, told apart by whether they import the DSL.
package struct FlowFolder {
    private static let skippedNames: Set<String> = [
        "Pods", "Carthage", "DerivedData", "SourcePackages", "node_modules", "checkouts", "build", "Build",
    ]

    package private(set) var flowFiles: [FlowFile] = []
    package private(set) var otherFiles: [FlowFile] = []
    /// What could not be looked into, and so may hide a flow file.
    package private(set) var failures: [FileError] = []

    /// The files have their paths under `path`. Links are followed, and nothing is visited twice.
    package init(path: String) throws(FileError) {
        var visited: Set<[UInt64]> = Set(FileSystem.status(of: path).map { [$0.identity] } ?? [])
        var pending: [String] = try Self.entries(of: path)
        while let entry: String = pending.popLast() {
            guard let status: FileSystem.Status = FileSystem.status(of: entry), visited.insert(status.identity).inserted
            else { continue }
            do {
                if status.kind == .directory {
                    pending += try Self.entries(of: entry)
                } else if status.kind == .file && entry.hasSuffix(".swift") {
                    try add(entry)
                }
            } catch {
                failures.append(error)
            }
        }
    }

    private mutating func add(_ path: String) throws(FileError) {
        let file: FlowFile = try FlowFile(contentsOf: path)
        if file.importsDSL { flowFiles.append(file) } else { otherFiles.append(file) }
    }

    private static func entries(of folder: String) throws(FileError) -> [String] {
        try FileSystem.names(in: folder).reversed().filter { !$0.hasPrefix(".") && !skippedNames.contains($0) }.map {
            FilePath.join(folder, $0)
        }
    }
}
