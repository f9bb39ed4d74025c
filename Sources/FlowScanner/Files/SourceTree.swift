import FlowGraph
import FlowSupport

/// The files of an app, without its tests, previews, dependencies and build products.
struct SourceTree {
    private(set) var swiftFiles: [String] = []
    private(set) var storyboards: [String] = []
    private(set) var headers: [String] = []
    private(set) var warnings: [Finding] = []

    private let root: String
    private let excluded: [PathPattern]
    private var visited: Set<[UInt64]> = []
    private var links: [String] = []

    private static let testFolders: Set<String> = ["Preview Content", "Test", "test", "tests", "Mock"]
    private static let skippedFileSuffixes: [String] = [
        "Tests.swift", "TestCase.swift", "Mock.swift", "Mocks.swift", "_Previews.swift", "+Previews.swift",
        "+Preview.swift",
    ]

    init(root: String, exclude: [String]) throws(ScanError) {
        self.root = root
        excluded = exclude.map(PathPattern.init)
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

    /// Files the entry, and gives what is inside a folder.
    private mutating func visit(_ path: String, followingLink: Bool) -> [String] {
        let name = FilePath.name(of: path)
        guard let status = FileSystem.status(of: "\(root)/\(path)", followingLinks: followingLink)
        else {
            if name.hasSuffix(".swift") { warnings.append(.skipped(path, "it is a link that leads nowhere")) }
            return []
        }
        if status.kind == .link { links.append(path) }
        guard status.kind != .link, visited.insert(status.identity).inserted else { return [] }
        guard status.kind == .directory else {
            if status.kind == .file { add(path, named: name) }
            return []
        }
        let isForTests = Self.testFolders.contains(name) || name.hasSuffix(in: ["Tests", "Mocks"])
        guard !isForTests, !FileSystem.holdsNoOwnCode(folderNamed: name) else { return [] }
        do {
            return try FileSystem.names(in: "\(root)/\(path)").filter { !$0.hasPrefix(".") }
                .map { FilePath.join(path, $0) }.filter { child in !excluded.contains { $0.matches(child) } }
        } catch {
            warnings.append(.skipped(path, error.reason))
            return []
        }
    }

    private mutating func add(_ path: String, named name: String) {
        if name.hasSuffix(".swift") {
            if name != "Package.swift" && !name.hasSuffix(in: Self.skippedFileSuffixes) { swiftFiles.append(path) }
        } else if name.hasSuffix(".storyboard") {
            storyboards.append(path)
        } else if name.hasSuffix(".h") {
            headers.append(path)
        }
    }
}
