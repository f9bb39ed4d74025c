import FlowGraph
import FlowSupport

/// The files of an app, without its tests, previews, dependencies and build products.
struct SourceTree: Sendable {
    var swiftFiles: [String] = []
    var storyboards: [String] = []
    var infoPlists: [String] = []
    var entitlements: [String] = []
    var stringTables: [String] = []
    var nibs: [String] = []
    private(set) var headers: [String] = []
    /// Xcode projects, XcodeGen files, package manifests and podspecs.
    private(set) var projectFiles: [String] = []
    private(set) var followedLinks: [String] = []
    private(set) var warnings: [Finding] = []
    /// A note for each folder that was left out.
    private(set) var skippedFolders: [Finding] = []

    private let root: String
    private let excluded: [PathPattern]
    private let included: [PathPattern]
    private var visited: Set<[UInt64]> = []
    private var links: [String] = []
    /// A project may take any of them for its Info.plist.
    private var otherPlists: [String] = []

    private static let doubleSuffixes: [String] = [
        "Mock.swift", "Mocks.swift", "_Previews.swift", "+Previews.swift", "+Preview.swift",
    ]
    /// What Xcode leaves in a build folder.
    private static let buildProducts: Set<String> = [
        "Intermediates.noindex", "Products", "XCBuildData", "SourcePackages", "ModuleCache.noindex",
    ]

    init(root: String, exclude: [String], include: [String]) throws(ScanError) {
        self.root = root
        excluded = exclude.map(PathPattern.init)
        included = include.map(PathPattern.init)
        do {
            _ = try FileSystem.names(in: root)
        } catch {
            throw .unreadableFolder(path: root, reason: error.reason)
        }
        var pending = [""]
        // Links come last, so that a file is known by its real path where it has one in the tree.
        while !pending.isEmpty || !links.isEmpty {
            let isLink = pending.isEmpty
            pending += visit(isLink ? links.removeLast() : pending.removeLast(), followingLink: isLink).reversed()
        }
        swiftFiles.sort()
    }

    /// What a target may have besides its code.
    var resources: [String] { storyboards + nibs + stringTables + infoPlists + otherPlists + entitlements }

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
        if let reason = reasonToSkip(path, named: name) {
            let holdsCode = !name.utf8.contains(UInt8(ascii: "."))
            if holdsCode { skippedFolders.append(.skippedFolder(path, reason)) }
            return included.compactMap(\.literal).filter { $0.hasPrefix(path + "/") }
        }
        do {
            return try FileSystem.names(in: "\(root)/\(path)").filter { !$0.hasPrefix(".") }
                .map { FilePath.join(path, $0) }.filter { child in !excluded.contains { $0.matches(child) } }
        } catch {
            warnings.append(.skipped(path, error.reason))
            return []
        }
    }

    private func reasonToSkip(_ path: String, named name: String) -> String? {
        guard !isIncluded(path) else { return nil }
        let folder = FilePath.join(root, path)
        if name == "Build" {
            let names = (try? FileSystem.names(in: folder)) ?? []
            return names.contains { Self.buildProducts.contains($0) || $0.hasSuffix(".build") }
                ? "holds build products" : nil
        }
        if FileSystem.holdsNoOwnCode(folderNamed: name) { return "holds dependencies or build products" }
        guard TestCode.isSuspect(folderNamed: name) else { return nil }
        let holdsTests = FileSystem.files(under: folder).contains { file in
            guard file.hasSuffix(".swift"), let bytes = try? FileSystem.read(file, upTo: SourceFile.sizeLimit) else {
                return false
            }
            return TestCode.isTest(bytes) || TestCode.usesDoubles(bytes)
        }
        return holdsTests ? "holds tests or their doubles" : name == "Preview Content" ? "holds previews" : nil
    }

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
            let isOwn = name != "Package.swift" && !name.hasSuffix(in: Self.doubleSuffixes)
            if isOwn || isIncluded(path) { swiftFiles.append(path) }
        } else if name.hasSuffix(".storyboard") {
            storyboards.append(path)
        } else if name.hasSuffix("Info.plist") {
            infoPlists.append(path)
        } else if name.hasSuffix(".plist") {
            otherPlists.append(path)
        } else if name.hasSuffix(".h") {
            headers.append(path)
        } else if name.hasSuffix(".entitlements") {
            entitlements.append(path)
        } else if name.hasSuffix(in: [".strings", ".xcstrings"]) {
            stringTables.append(path)
        } else if name.hasSuffix(".xib") {
            nibs.append(path)
        }
    }
}
