import FlowGraph
import FlowSupport

/// What a scan reads: the files of one app where a project tells them, and else all of the folder.
struct ScannedApp {
    /// `nil` where no project describes the app.
    let target: String?
    let files: [SourceFile]
    let headers: [String]
    let objectiveCFiles: [String]
    let resources: AppResources
    /// The files that `resources` may read.
    let resourcePaths: [String]
    let warnings: [Finding]
    /// What was left out.
    let notes: [Finding]

    /// `results` has each Swift file of the folder, by its path.
    init(
        named name: String?, in folder: SourceTree, read results: [String: Result<SourceFile, FileError>],
        workspace: Workspace, reader: ResourceReader
    ) throws(UnknownApp) {
        let all = folder.swiftFiles.compactMap { try? results[$0]?.get() }
        let membership = Membership(workspace: workspace, tree: folder, files: all, root: reader.root)
        let paths = folder.swiftFiles + folder.resources
        let included = paths.filter(folder.isIncluded)
        let app = try AppChoice(named: name, workspace: workspace, membership: membership, including: included)
        let own = app?.files ?? membership.shippedFiles(among: paths, including: included)
        let narrowed = AppFiles(own, of: app?.target, membership: membership, in: folder)
        let unread = folder.swiftFiles.filter(own.contains).compactMap { path -> Finding? in
            guard case .failure(let error) = results[path] else { return nil }
            return .skipped(path, error.isTooLarge ? SourceFile.tooLargeReason : error.reason)
        }
        target = app?.target.name
        files = all.filter { $0.role == .code && own.contains($0.path) }
        (headers, objectiveCFiles) = (folder.headers, folder.objectiveCFiles)
        let tree = narrowed.tree
        resourcePaths = tree.resources
        resources = AppResources(tree: tree, target: app?.target, languages: workspace.languages, reader: reader)
        warnings = folder.warnings + unread + (app?.warnings ?? [])
        notes = folder.skippedFolders + narrowed.notes
    }

    /// What the home screen calls it, or its target's name, or that of the nearest folder which has one of its own.
    func name(in folder: String) -> String {
        let usual: Set<String> = ["sources", "source", "src", "ios", "classes", "xcode", "projects"]
        let own = FilePath.components(of: folder).last { !usual.contains($0.lowercased()) }
        return target.map { resources.displayName ?? $0 } ?? own ?? FilePath.name(of: folder)
    }
}
