/// Where iOS starts an app.
extension SymbolIndex {
    /// The `App` or the application delegate of each iOS app in the folder, the one that uses the most files first.
    var apps: [NamedType] {
        let all = starters.filter { isLaunchType($0) }
        // Any other delegate is a part of one of these.
        let heads = all.filter { type in
            type.isMain || files.contains { $0.path.hasSuffix("main.swift") && $0.words.mentions(type.simpleName) }
        }
        guard heads.count > 1 else { return heads }
        let homes = heads.map { folder(of: $0, among: heads) }
        let sizes = homes.map { home in countFiles(usedIn: home, besides: homes.filter { $0 != home }) }
        return zip(heads, sizes).sorted { $0.1 > $1.1 }.map(\.0)
    }

    /// The types whose code iOS runs as it launches the first of the apps.
    func launchTypes(among apps: [NamedType]) -> [NamedType] {
        guard let first = apps.first else { return starters }
        let home = folder(of: first, among: apps)
        return starters.filter { $0.file?.folders.starts(with: home) == true }
    }

    func isLaunchType(_ type: NamedType) -> Bool {
        !type.isExternal && possibleAncestors(of: type).contains { $0 == "UIApplicationDelegate" || $0 == "App" }
    }

    private var starters: [NamedType] {
        let delegates = conformers(of: ["UIApplicationDelegate", "UIWindowSceneDelegate", "UISceneDelegate"])
        let all = (conformers(of: ["App"]).filter { role(of: $0) == .view } + delegates).filter {
            !$0.name.isTestDouble
        }
        return all.filter { !isForWatch($0) }.nonEmpty ?? all
    }

    /// The widest folder around an app that holds none of the others, or else its own.
    private func folder(of app: NamedType, among apps: [NamedType]) -> ArraySlice<String> {
        let own = app.file?.folders ?? []
        let others = apps.filter { $0.file?.folders != own }.compactMap(\.file?.folders)
        let shared = others.map { zip($0, own).prefix { $0 == $1 }.count }.max()
        return own.prefix(shared.map { $0 + 1 } ?? 0)
    }

    /// A modular app has few files of its own, and a demo of one of its features may have more.
    private func countFiles(usedIn folder: ArraySlice<String>, besides others: [ArraySlice<String>]) -> Int {
        let own = files.filter { $0.folders.starts(with: folder) }
        let names = Dictionary(topLevelListings.keys.map { (WordSet.hash($0), $0) }) { min($0, $1) }
        var (seen, pending) = (Set(own.map(\.path)), own)
        while let file = pending.popLast() {
            for name in Set(file.words.declarations.flatMap(\.uses).compactMap { names[$0.name] }) {
                if let home = topLevel(name, near: file)?.file, !others.contains(where: home.folders.starts(with:)),
                    seen.insert(home.path).inserted
                {
                    pending.append(home)
                }
            }
        }
        return seen.count
    }

    private func isForWatch(_ type: NamedType) -> Bool {
        ["WatchKit", "WKApplicationDelegateAdaptor", "WKExtensionDelegateAdaptor"].contains {
            type.file?.words.mentions($0) == true
        }
    }

    private func conformers(of protocols: [String]) -> [NamedType] {
        protocols.flatMap { heirs[$0] ?? [] }.flatMap(types(of:)).filter { $0.keyword == .type && !$0.isExternal }
            .uniqued().sorted { ($0.file?.path ?? "", $0.name) < ($1.file?.path ?? "", $1.name) }
    }
}

extension NamedType {
    fileprivate var isMain: Bool {
        declaration?.attributes.contains { $0 == "main" || $0 == "UIApplicationMain" } == true
    }
}
