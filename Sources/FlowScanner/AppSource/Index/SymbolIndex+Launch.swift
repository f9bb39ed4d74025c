import FlowGraph
import FlowSupport

/// Where iOS starts an app.
extension SymbolIndex {
    /// The `App` or the application delegate of each iOS app in the folder: the one that the user picked, then those
    /// that use the most files, with demos last.
    var apps: [NamedType] {
        let all = starters.filter { isLaunchType($0) }
        // Any other delegate is a part of one of these.
        let heads = all.filter { type in
            type.isMain || files.contains { $0.path.hasSuffix("main.swift") && $0.words.mentions(type.simpleName) }
        }
        guard heads.count > 1 else { return heads }
        let used = heads.map { files(usedBy: $0, among: heads) }
        func uses(_ one: Int, _ other: Int) -> Bool {
            let home = folder(of: heads[other], among: heads)
            return used[one].contains { $0.folders.starts(with: home) }
        }
        // A demo lies beside the module that it shows, which the app uses too.
        let weights = heads.indices.map { one in
            (
                heads.indices.contains { uses($0, one) && !uses(one, $0) && 2 * used[$0].count > used[one].count }
                    ? 0 : 1, used[one].count
            )
        }
        let ranked = zip(heads, weights).sorted { $0.1 > $1.1 }.map(\.0)
        let picked = ranked.filter { names(of: $0, among: heads).contains(appName ?? "") }
        return (picked + ranked).uniqued()
    }

    var intents: [NamedType] {
        conformers(of: ["AppIntent", "OpenIntent", "ForegroundContinuableIntent", "ShowInAppSearchResultsIntent"])
    }

    /// The types that the user wants to start from.
    var configuredLaunch: [NamedType] { launchNames.flatMap(declaredTypes).uniqued() }

    /// One for each of their names that matches no type.
    var launchWarnings: [Finding] {
        launchNames.uniqued().filter { declaredTypes(named: $0).isEmpty }.map { name in
            let declared = listings.filter { $0.value.contains(where: Self.declaresObjects) }.keys.sorted()
            let message = "\"launch\" names \(name.quoted), which is no type of the app"
            return Finding(
                rule: "unknown-launch", severity: .warning,
                message: message + Suggestion.hint(for: name.afterLastDot, among: declared), subject: name)
        }
    }

    /// Fails where the user picked an app that the folder does not have.
    func checkAppName() throws(UnknownApp) {
        guard let appName else { return }
        let all = apps
        let known = all.flatMap { names(of: $0, among: all) }.uniqued()
        guard known.contains(appName) else { throw UnknownApp(name: appName, apps: known) }
    }

    /// The types whose code iOS runs as it launches the first of the apps.
    func launchTypes(among apps: [NamedType]) -> [NamedType] {
        guard let first = apps.first else { return starters.nonEmpty ?? launchedByObjectiveC }
        let home = folder(of: first, among: apps)
        return starters.filter { $0.file?.folders.starts(with: home) == true }
    }

    /// Those in the app's folder, and all that declare a type which one of them names.
    func files(usedBy app: NamedType, among apps: [NamedType]) -> [SourceFile] {
        let (home, own) = (folder(of: app, among: apps), app.file?.folders ?? [])
        var used = files.filter { $0.folders.starts(with: home.count < own.count - 1 ? own.dropLast() : home) }
        var (seen, names) = (Set(used.map(\.path)), Set<UInt32>())
        let byHash = Dictionary(topLevelListings.map { (WordSet.hash($0), $1) }) { $0 + $1 }
        var next = 0
        while next < used.count {
            for use in used[next].words.declarations.lazy.flatMap(\.uses)
            where use.form == .capitalized && names.insert(use.name).inserted {
                used += byHash[use.name, default: []].map(\.file).filter {
                    !isOfOtherApp($0, than: app) && seen.insert($0.path).inserted
                }
            }
            next += 1
        }
        return used.sorted { $0.path < $1.path }
    }

    /// The files of the app that is mapped, where the folder has several and no project tells them apart.
    var mappedFiles: [SourceFile] {
        let apps = apps
        return apps.count > 1 ? files(usedBy: apps[0], among: apps) : files
    }

    private func isOfOtherApp(_ file: SourceFile, than app: NamedType) -> Bool {
        appFolders.contains { file.folders.starts(with: $0) && app.file?.folders.starts(with: $0) != true }
    }

    func isLaunchType(_ type: NamedType) -> Bool {
        !type.isExternal
            && type.remembered(\.isLaunchType) {
                possibleAncestors(of: type).contains { $0 == "UIApplicationDelegate" || $0 == "App" }
                    || type.name == "App" && role(of: type) == .view
            }
    }

    private static func declaresObjects(_ listing: Listing) -> Bool {
        listing.heading.keyword == .type || listing.heading.keyword == .enum
    }

    /// A nested type answers to its last name too, unless another has that as its whole name.
    private func declaredTypes(named name: String) -> [NamedType] {
        let all = (listings[name.afterLastDot] ?? []).filter(Self.declaresObjects).flatMap(types(of:))
        return all.filter { $0.name == name }.nonEmpty ?? all.filter { $0.name.hasSuffix("." + name) }
    }

    /// What a user may call an app that no project names: its folder, and its type.
    private func names(of app: NamedType, among apps: [NamedType]) -> [String] {
        let home = folder(of: app, among: apps).last ?? app.file?.folders.first
        return [home, app.simpleName].compactMap(\.self)
    }

    private var starters: [NamedType] {
        let delegates = conformers(of: [
            "UIApplicationDelegate", "UIWindowSceneDelegate", "UISceneDelegate", "UIHostingSceneDelegate",
        ])
        let all = conformers(of: ["App"]).filter { role(of: $0) == .view } + delegates
        return all.filter { !isForWatch($0) }.nonEmpty ?? all
    }

    /// The screens and flows that a delegate written in Objective-C makes as the app starts.
    private var launchedByObjectiveC: [NamedType] {
        objectiveCLaunch.value.flatMap(declaredTypes).uniqued().filter {
            role(of: $0) != .other || reach(of: $0).contains(.moves)
        }
    }

    /// The widest folder around an app that holds none of the others, or else its own.
    private func folder(of app: NamedType, among apps: [NamedType]) -> ArraySlice<String> {
        let own = app.file?.folders ?? []
        let others = apps.filter { $0.file?.folders != own }.compactMap(\.file?.folders)
        let shared = others.map { zip($0, own).prefix { $0 == $1 }.count }.max()
        return own.prefix(shared.map { $0 + 1 } ?? 0)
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
