import FlowGraph
import FlowSupport

/// Narrows the files of a folder to those of one app, and says what that leaves out.
struct AppFiles {
    private let app: AppChoice
    private let whole: SourceTree
    private let code: [SourceFile]
    /// For each folder with Swift in or below it, whether any of that is the app's.
    private var holdsAppCode: [String: Bool] = [:]

    init(of app: AppChoice, in tree: SourceTree) {
        (self.app, whole) = (app, tree)
        code = app.files.compactMap { app.membership.sources[$0] }
        for path in tree.swiftFiles {
            let isOwn = app.files.contains(path)
            for folder in Self.folders(above: path) { holdsAppCode[folder] = isOwn || holdsAppCode[folder] == true }
        }
    }

    var tree: SourceTree {
        var tree = whole
        tree.swiftFiles = whole.swiftFiles.filter(app.files.contains)
        tree.storyboards = whole.storyboards.filter(isUsed)
        tree.nibs = whole.nibs.filter(isUsed)
        tree.stringTables = whole.stringTables.filter { app.files.contains($0) || isStrayBesideApp($0) }
        tree.infoPlists = files(inSetting: "INFOPLIST_FILE", orAmong: whole.infoPlists)
        tree.entitlements = files(inSetting: "CODE_SIGN_ENTITLEMENTS", orAmong: whole.entitlements)
        return tree
    }

    /// One for each widest folder that has nothing of the app, and one for each other folder that lost files.
    var notes: [Finding] {
        let dropped =
            whole.swiftFiles.filter { !app.files.contains($0) && app.membership.sources[$0] != nil }
            + (whole.storyboards + whole.nibs).filter { !isUsed($0) }
        let groups = Dictionary(grouping: dropped) { path in
            Self.folders(above: path).first { holdsAppCode[$0] == false } ?? FilePath.folder(of: path)
        }
        return groups.sorted { $0.key < $1.key }.map { folder, paths in
            let place = folder.isEmpty ? "." : folder
            let names = listed(paths.map(FilePath.name), limit: 3)
            let message =
                "skipped \(counted(paths.count, "file")) in \(place) that \(app.target.name) does not build (\(names)); "
                + "\"include\" in .flowmap.json brings \(paths.count == 1 ? "it" : "them") back"
            return Finding(rule: "skipped-folder", severity: .note, message: message, subject: place)
        }
    }

    /// A script may copy a storyboard or a XIB that no target lists.
    private func isUsed(_ path: String) -> Bool {
        if app.files.contains(path) { return true }
        let name = WordSet.hash(FilePath.name(of: path).beforeLastDot ?? path)
        return isStrayBesideApp(path) && code.contains { $0.words.mentions(hash: name) }
    }

    private func isStrayBesideApp(_ path: String) -> Bool { app.membership.strays.contains(path) && isBesideApp(path) }

    private func isBesideApp(_ path: String) -> Bool {
        Self.folders(above: path).compactMap { holdsAppCode[$0] }.last ?? true
    }

    /// Where the setting is not known, those that lie with the app's code.
    private func files(inSetting name: String, orAmong usual: [String]) -> [String] {
        let named = app.target.paths(inSetting: name).flatMap(app.membership.table.files(at:))
        let isGenerated = app.target.settings.first?["GENERATE_INFOPLIST_FILE"] == "YES" && name == "INFOPLIST_FILE"
        guard named.isEmpty, !isGenerated else { return named.uniqued() }
        let near = usual.filter(isBesideApp)
        return near.filter { Self.folders(above: $0).dropFirst().contains { holdsAppCode[$0] == true } }.nonEmpty
            ?? near
    }

    /// From the scanned folder downwards.
    private static func folders(above path: String) -> [String] {
        FilePath.components(of: path).dropLast().reduce(into: [""]) { $0.append(FilePath.join($0.last ?? "", $1)) }
    }
}
