import FlowGraph
import FlowSupport

/// The files of a folder, without its dependencies and build products.
struct SourceTree: Sendable {
    var swiftFiles: [String] = []
    var storyboards: [String] = []
    var infoPlists: [String] = []
    /// Tuist's, which hold what it writes into Info.plist.
    var manifests: [String] = []
    var entitlements: [String] = []
    var stringTables: [String] = []
    var nibs: [String] = []
    private(set) var headers: [String] = []
    private(set) var objectiveCFiles: [String] = []
    /// Xcode projects, XcodeGen files, package manifests and podspecs.
    private(set) var projectFiles: [String] = []
    private(set) var followedLinks: [String] = []
    private(set) var warnings: [Finding] = []

    private let root: String
    private let excluded: [PathPattern]
    private let included: [PathPattern]
    private var visited: Set<[UInt64]> = []
    private var links: [String] = []
    private var foreignFolders: [String] = []
    private var bundles: [String] = []
    /// A project may take any of them for its Info.plist.
    private var otherPlists: [String] = []

    init(root: String, exclude: [String], include: [String]) throws(FileError) {
        self.root = root
        excluded = exclude.map { PathPattern($0) }
        included = include.map { PathPattern($0) }
        // The walk passes over a folder that it cannot list, which the root must not be.
        _ = try FileSystem.names(in: root)
        walk(from: [""])
        swiftFiles.sort()
    }

    /// A note for each folder that was left out.
    var skippedFolders: [Finding] {
        foreignFolders.map { .skippedFolder($0, "holds dependencies or build products") }
    }

    /// What a target may have besides its code.
    var resources: [String] { storyboards + nibs + stringTables + infoPlists + otherPlists + entitlements + manifests }

    /// Adds those of some files and folders that lie in a hidden or skipped place. They lead from the root.
    mutating func addSkipped(among paths: [String]) {
        let skipped = Set(foreignFolders + bundles)
        for path in paths {
            let parts = FilePath.components(of: path)
            let ways = parts.indices.map { parts[...$0].joined(separator: "/") }
            guard parts.contains(where: { $0.hasPrefix(".") }) || ways.contains(where: skipped.contains),
                parts.first != "..", !ways.contains(where: isExcluded),
                let status = FileSystem.status(of: "\(root)/\(path)")
            else { continue }
            foreignFolders.removeAll { $0 == path }
            let inside = status.kind == .directory ? names(in: path) : nil
            walk(from: inside.map { children(of: path, named: $0) } ?? [path])
        }
        swiftFiles.sort()
    }

    private mutating func walk(from paths: [String]) {
        var pending = Array(paths.reversed())
        // Links come last, so that a file is known by its real path where it has one in the tree.
        while !pending.isEmpty || !links.isEmpty {
            let isLink = pending.isEmpty
            pending += visit(isLink ? links.removeLast() : pending.removeLast(), followingLink: isLink).reversed()
        }
    }

    /// Files the entry, and gives what is inside a folder.
    private mutating func visit(_ path: String, followingLink: Bool) -> [String] {
        let name = FilePath.name(of: path)
        guard let status = FileSystem.status(of: "\(root)/\(path)", followingLinks: followingLink)
        else {
            if name.hasSuffix(".swift") { warnings.append(.skipped(path, "it is a link that leads nowhere")) }
            return []
        }
        if status.kind == .link { links.append(path) }
        if followingLink { followedLinks.append(path) }
        guard status.kind != .link, visited.insert(status.identity).inserted else { return [] }
        guard status.kind == .directory else {
            if status.kind == .file { add(path, named: name) }
            return []
        }
        if name.hasSuffix(".xcodeproj") { projectFiles.append(path) }
        let canBeSkipped = !path.isEmpty && !isIncluded(path)
        if canBeSkipped && FileSystem.isBundle(named: name) {
            bundles.append(path)
        } else {
            let inside = names(in: path)
            guard canBeSkipped, ForeignFolder.isForeign("\(root)/\(path)", named: name, holding: inside) else {
                return children(of: path, named: inside)
            }
            foreignFolders.append(path)
        }
        return included.compactMap(\.literal).filter { $0.hasPrefix(path + "/") }
    }

    private mutating func names(in folder: String) -> [String] {
        do {
            return try FileSystem.names(in: "\(root)/\(folder)")
        } catch {
            warnings.append(.skipped(folder, error.reason))
            return []
        }
    }

    private func children(of folder: String, named names: [String]) -> [String] {
        names.filter { !$0.hasPrefix(".") }.map { FilePath.join(folder, $0) }.filter { !isExcluded($0) }
    }

    private func isExcluded(_ path: String) -> Bool { excluded.contains { $0.matches(path) } }

    /// Also true below an included folder.
    func isIncluded(_ path: String) -> Bool {
        !included.isEmpty
            && sequence(first: path) { $0.isEmpty ? nil : FilePath.folder(of: $0) }.contains { folder in
                included.contains { $0.matches(folder) }
            }
    }

    private mutating func add(_ path: String, named name: String) {
        if name == "Package.swift" || name == "project.yml" || name.hasSuffix(".podspec") { projectFiles.append(path) }
        if name.hasSuffix(".swift") {
            swiftFiles.append(path)
        } else if name.hasSuffix(".storyboard") {
            storyboards.append(path)
        } else if name.hasSuffix("Info.plist") {
            infoPlists.append(path)
        } else if name.hasSuffix(".plist") {
            otherPlists.append(path)
        } else if name.hasSuffix(".h") {
            headers.append(path)
        } else if name.hasSuffix(".m") {
            objectiveCFiles.append(path)
        } else if name.hasSuffix(".entitlements") {
            entitlements.append(path)
        } else if name.hasSuffix(in: [".strings", ".xcstrings"]) {
            stringTables.append(path)
        } else if name.hasSuffix(".xib") {
            nibs.append(path)
        }
    }
}
