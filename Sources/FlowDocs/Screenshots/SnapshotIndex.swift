import FlowGraph
import FlowSupport

/// Finds the image of a screen in the folders that snapshot tests write.
///
/// `HomeViewController.png`, `testHomeViewController.1.png` and `HomeViewControllerTests/testEmpty.1.png` all name
/// `HomeViewController`. Names match whole, so that `Order` never takes the image of `OrderDetail`.
struct SnapshotIndex {
    private struct Candidate {
        /// Lower is better: named by its file before by its folder, light before dark, short before long.
        let rank: [Int]
        let path: String
    }

    private static let testWords: Set<Substring> = [
        "test", "tests", "snapshot", "snapshots", "ui", "spec", "preview", "previews",
    ]

    private var best: [String: Candidate] = [:]

    init(folder: String) {
        for path in FileSystem.files(under: folder) {
            let parts: [Substring] = path.split(separator: "/")
            guard let name = parts.last,
                [".png", ".jpg", ".jpeg"].contains(where: name.lowercased().hasSuffix)
            else { continue }
            let stem: Substring = name.prefix { $0 != "." && $0 != "@" && $0 != "~" }
            // After a hyphen or an underscore comes a device or a state, as in `testHome_iPhone` and `home-empty`.
            let firstPiece: Substring = stem.split { "-_".contains($0) }.first { !Self.testWords.contains($0) } ?? stem
            let isDark = path.dropFirst(folder.count).lowercased().contains("dark") ? 1 : 0
            let names = [stem, firstPiece, parts.dropLast().last ?? ""]
            for (closeness, name) in names.enumerated() {
                let candidate = Candidate(rank: [closeness, isDark, path.count], path: path)
                for key in [Self.key(name), Self.key(name, droppingTestWords: true)] where !key.isEmpty {
                    if best[key].map({ candidate.rank.lexicographicallyPrecedes($0.rank) }) ?? true {
                        best[key] = candidate
                    }
                }
            }
        }
    }

    /// By type, without its module and generic arguments, or else by name.
    func path(for screen: Graph.Screen) -> String? {
        let type: Substring? = screen.type?.prefix { $0 != "<" }
        let names: [Substring?] = [type, type?.split(separator: ".").last, screen.name[...]]
        return names.lazy.compactMap { name in name.flatMap { best[Self.key($0)] } }.first?.path
    }

    private static func key(_ name: Substring, droppingTestWords: Bool = false) -> String {
        var words: [String] = []
        var previous: Character = " "
        for character in name {
            defer { previous = character }
            guard character.isLetter || character.isNumber else { continue }
            let continuesWord =
                (previous.isLetter || previous.isNumber) && !(character.isUppercase && !previous.isUppercase)
            words.append((continuesWord ? words.popLast() ?? "" : "") + character.lowercased())
        }
        if droppingTestWords {
            if words.first == "test" { words.removeFirst() }
            while let last = words.last, testWords.contains(last[...]) || last == "uitests" {
                words.removeLast()
            }
        }
        return words.joined()
    }
}
