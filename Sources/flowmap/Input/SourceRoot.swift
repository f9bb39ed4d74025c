import FlowGraph
import FlowSupport

/// Finds the folder that the paths in graph JSON start from: the one that was scanned, wherever the JSON was saved.
enum SourceRoot {
    /// The folders that have the most of the graph's files; none where no folder has any.
    static func candidates(for graph: Graph, savedIn folder: String) -> [String] {
        let files = graph.sourceFiles.filter { !$0.hasPrefix("/") }
        func count(in root: String) -> Int { files.count { FileSystem.status(of: FilePath.join(root, $0)) != nil } }
        guard count(in: folder) < files.count else { return [folder] }
        let repositories = [folder, FilePath.absolute(".")].compactMap(FilePath.repository).uniqued()
        let byName = Dictionary(grouping: files, by: FilePath.name)
        let found = repositories.flatMap { repository in
            FileSystem.files(under: repository) {
                $0 != repository && FileSystem.holdsNoOwnCode(folderNamed: FilePath.name(of: $0))
            }
        }.flatMap { path in
            byName[FilePath.name(of: path), default: []].filter { path.hasSuffix("/\($0)") }
                .map { String(path.dropLast($0.count + 1)) }
        }
        let counts = ([folder, FilePath.absolute(".")] + found).uniqued().map { (root: $0, count: count(in: $0)) }
        let most = max(counts.map(\.count).max() ?? 0, 1)
        let best = counts.filter { $0.count == most }.map(\.root)
        return best.contains(folder) ? [folder] : best
    }
}

extension Graph {
    fileprivate var sourceFiles: [String] {
        var files: [String] = []
        var copy = self
        copy.updatePositions { position in
            files.append(position.file)
            return position
        }
        return files.uniqued()
    }
}
