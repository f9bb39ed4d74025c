import FlowGraph
import FlowSupport

/// The iOS app that a scan maps, of those that the projects declare.
struct AppChoice {
    private struct Candidate {
        let index: Int
        let target: BuildTarget
        /// How many Swift files it has, with its dependencies.
        let size: Int
        /// The files that iOS starts it by, or all where those are not Swift. Flavours of one app have the same.
        let launch: Set<String>
    }

    let target: BuildTarget
    /// The Swift files and the resources that are built into it.
    let files: Set<String>
    let warnings: [Finding]

    /// `nil` where no project describes the folder's app, so that all of the folder is scanned.
    init?(named name: String?, workspace: Workspace, membership: Membership, including included: [String])
        throws(UnknownApp)
    {
        let apps = Self.candidates(in: workspace, membership)
        guard let likeliest = apps.first else { return nil }
        let named = apps.first { $0.target.name == name }
        let app = named ?? likeliest
        let own = membership.allFiles(of: app.index, including: included)

        // A repository may hold a demo's project, and generate that of its app.
        let strays = membership.strays.subtracting(own).compactMap { membership.sources[$0] }
        if named == nil, strays.count > app.size, strays.contains(where: \.isMain) { return nil }
        if let name, named == nil { throw UnknownApp(name: name, apps: apps.map(\.target.name).uniqued()) }

        (target, files) = (app.target, own)
        let others = apps.filter { $0.launch != app.launch }.map(\.target.name).uniqued()
        let message =
            "the folder has several apps, and the map is of \(app.target.name); "
            + "--target picks \(listed(others, conjunction: "or", limit: 12)) instead"
        warnings = named != nil || others.isEmpty ? [] : [.scanWarning("several-apps", message, app.target.origin)]
    }

    /// The largest first.
    private static func candidates(in workspace: Workspace, _ membership: Membership) -> [Candidate] {
        workspace.targets.enumerated().compactMap { index, target -> Candidate? in
            guard target.kind == .app, target.runsOnIOS != false else { return nil }
            let own = membership.members[index].compactMap { membership.sources[$0] }
            guard target.runsOnIOS == true || !isForOtherPlatform(own) else { return nil }
            let starters = own.filter(\.declaresLaunch)
            let size = membership.linkedFiles(of: index).count { membership.sources[$0] != nil }
            guard size > 0, !workspace.isAbove || !starters.isEmpty else { return nil }
            let launch = starters.filter(\.isMain).nonEmpty ?? starters.nonEmpty ?? own
            return Candidate(index: index, target: target, size: size, launch: Set(launch.map(\.path)))
        }.sorted { ($1.size, $0.index) < ($0.size, $1.index) }
    }

    /// For a target whose platform is set in a file that is missing.
    private static func isForOtherPlatform(_ files: [SourceFile]) -> Bool {
        let imports = files.flatMap(\.words.imports)
        return imports.count(where: ["AppKit", "Cocoa", "WatchKit"].contains) > imports.count { $0 == "UIKit" }
    }
}

extension SourceFile {
    fileprivate var declaresLaunch: Bool {
        words.headings.contains { heading in
            heading.following.contains { $0 == "App" || $0 == "UIApplicationDelegate" || $0 == "UIWindowSceneDelegate" }
        } || words.mentions("UIApplicationMain")
    }

    var isMain: Bool { declaresLaunch && (words.mentions("main") || words.mentions("UIApplicationMain")) }
}
