import FlowSupport

/// What the files around the docs mean for their names.
struct Surroundings {
    /// Where in the folder the docs go, with a slash at its end: a new catalog, where the folder is in none.
    var subfolder: String = ""
    /// The names, in lower case, of the articles and images that a DocC catalog has of its own.
    var takenStems: Set<String> = []
    /// The name of the root article, where the docs are a DocC catalog of their own.
    var catalogRoot: String?
    /// Whether a Markdown folder has a front page of its own, which MkDocs allows only one of.
    var hasOwnIndex: Bool = false
}

extension Surroundings {
    init(of folder: OutputFolder, format: DocsFormat, appName: String, joinsModule: Bool) {
        self.init()
        switch format {
        case .html: break
        case .markdown:
            hasOwnIndex = ((try? FileSystem.names(in: folder.path)) ?? []).contains { name in
                ["index.md", "readme.md"].contains(name.lowercased()) && !folder.wrote(name)
            }
        case .docc: readCatalog(around: folder, appName: appName, joinsModule: joinsModule)
        }
    }

    private mutating func readCatalog(around folder: OutputFolder, appName: String, joinsModule: Bool) {
        var parts = folder.path.split(separator: "/").map(String.init)
        if !parts.contains(where: { $0.hasSuffix(".docc") }) {
            let slug = FileNames.slug(appName)
            // A catalog keeps its name when the app gets another, so that links into it go on working.
            let known = folder.manifest.files.keys.map { String($0.prefix { $0 != "/" }) }.filter {
                $0.hasSuffix(".docc")
            }.min()
            let catalog = known ?? "\(slug.isEmpty ? "navigation" : slug).docc"
            parts.append(catalog)
            subfolder = catalog + "/"
        }
        let depth = (parts.firstIndex { $0.hasSuffix(".docc") } ?? 0) + 1
        var articles: [String] = []
        for path in FileSystem.files(under: "/" + parts[..<depth].joined(separator: "/")) {
            let isInFolder = path.hasPrefix(folder.path + "/")
            if isInFolder && folder.wrote(String(path.dropFirst(folder.path.count + 1))) { continue }
            let name = FilePath.name(of: path).lowercased()
            guard !name.hasSuffix(FileSystem.backupSuffix) else { continue }
            // Variants such as name~dark@2x.png, and parts such as name_2.svg, claim the plain name.
            takenStems.insert(String(name.prefix { !"~@._".contains($0) }))
            if name.hasSuffix(".md") { articles.append(path) }
        }

        // With a second root DocC drops articles and says nothing, while it makes up a missing root. So in doubt, none.
        let name = FileNames.slug(String(parts[depth - 1].dropLast(".docc".count)))
        let root = name.isEmpty || takenStems.contains(name) ? "navigation" : name
        let staysRoot = folder.wrote("\(subfolder)\(root).md") && !articles.contains(where: Self.isRoot)
        let isInTarget = parts[..<depth].dropLast(2).suffix(2).contains("Sources")
        let isAlone = articles.isEmpty && !isInTarget && depth == parts.count
        if !joinsModule && !takenStems.contains(root) && (isAlone || staysRoot) { catalogRoot = root }
    }

    /// A technology root, or the page of a module or symbol, whose module is then the root.
    private static func isRoot(_ article: String) -> Bool {
        let bytes = (try? FileSystem.read(article, limit: 1 << 22)) ?? []
        return bytes.offset(of: "@TechnologyRoot") != nil || bytes.offset(of: "# ``") != nil
    }
}
