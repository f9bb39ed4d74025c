import FlowGraph
import FlowSupport

/// Narrows the files of a folder to those of one app, and says what that leaves out.
struct AppFiles {
    private let own: Set<String>
    /// `nil` where no project describes the app.
    private let target: BuildTarget?
    private let membership: Membership
    private let whole: SourceTree
    private let code: [SourceFile]
    private let folders: CodeFolders

    init(_ own: Set<String>, of target: BuildTarget?, membership: Membership, in tree: SourceTree) {
        (self.own, self.target, self.membership, whole) = (own, target, membership, tree)
        code = own.compactMap { membership.sources[$0] }
        folders = CodeFolders(swiftFiles: tree.swiftFiles, own: Set(code.map(\.path)))
    }

    var tree: SourceTree {
        var tree = whole
        tree.swiftFiles = whole.swiftFiles.filter(own.contains)
        tree.manifests =
            target == nil
            ? whole.swiftFiles.filter {
                (FilePath.name(of: $0) == "Project.swift" || $0.contains("/ProjectDescriptionHelpers/"))
                    && !own.contains($0)
            } : []
        tree.storyboards = whole.storyboards.filter(isUsed)
        tree.nibs = whole.nibs.filter(isUsed)
        tree.stringTables = whole.stringTables.filter { own.contains($0) || isStrayBesideApp($0) }
        tree.infoPlists = files(inSetting: "INFOPLIST_FILE", orAmong: whole.infoPlists)
        tree.entitlements = files(inSetting: "CODE_SIGN_ENTITLEMENTS", orAmong: whole.entitlements)
        return tree
    }

    var notes: [Finding] {
        let dropped =
            whole.swiftFiles.filter { !own.contains($0) || membership.sources[$0] == nil }
            + (whole.storyboards + whole.nibs).filter { !isUsed($0) }
        let unbuilt = dropped.filter { !own.contains($0) && !membership.development.contains($0) }
        let development = dropped.filter(membership.development.contains)
        let name = target?.name ?? "the app"
        let reason = "that \(name) does not build; \"include\" in .flowmap.json brings such files back"
        return folders.notes(of: unbuilt, reason: reason)
            + folders.notes(of: development, reason: "of tests, manifests or plugins")
    }

    /// A script may copy a storyboard or a XIB that no target lists.
    private func isUsed(_ path: String) -> Bool {
        if own.contains(path) { return true }
        let name = WordSet.hash(FilePath.name(of: path).beforeLastDot ?? path)
        return isStrayBesideApp(path) && code.contains { $0.words.mentions(hash: name) }
    }

    private func isStrayBesideApp(_ path: String) -> Bool {
        membership.strays.contains(path) && folders.isBesideApp(path)
    }

    /// Where the setting is not known, those that lie with the app's code.
    private func files(inSetting name: String, orAmong usual: [String]) -> [String] {
        guard let target else { return usual.filter(own.contains) }
        let paths = target.paths(inSetting: name)
        // XcodeGen overwrites whatever is there.
        let written = paths.filter { target.generatedInfoPlists[$0] == nil && target.generatedEntitlements[$0] == nil }
        let named = written.flatMap(membership.table.files(at:))
        let isGenerated = target.settings.first?["GENERATE_INFOPLIST_FILE"] == "YES" && name == "INFOPLIST_FILE"
        guard named.isEmpty, !isGenerated, written == paths else { return named.uniqued() }
        let near = usual.filter(folders.isBesideApp)
        return near.filter(folders.sharesFolderWithApp).nonEmpty ?? near
    }
}
