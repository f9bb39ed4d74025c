import FlowGraph
import FlowSupport

extension AffectedScreens {
    private struct Report: Encodable {
        struct Screen: Encodable {
            let screen: JSONNode
            let files: [String]
            let way: JSONWay?
        }

        let screens: [Screen]
        let sharedFiles: [String]
        let unusedFiles: [String]
    }

    package var text: String {
        let screens = entries.map { entry in
            let steps = zip(1..., entry.way?.steps ?? []).map {
                "  \($0). \($1.instruction)".marked(asGuess: $1.guessed)
            }
            return ["\(topology.name(of: entry.screen)) (\(listed(entry.files.map(FilePath.name), limit: 4)))"]
                + (steps.isEmpty ? ["  No known way leads there from launch."] : steps)
        }
        let others = [
            shared.map { "Nearly every screen uses \($0.file) (\($0.screens) do)." },
            unused.map { "No screen is known to use \($0)." },
        ]
        let parts = (screens + others).filter { !$0.isEmpty }
        return parts.isEmpty
            ? "No file has changed.\n" : parts.map { $0.map { $0.onOneLine + "\n" }.joined() }.joined(separator: "\n")
    }

    package var json: String {
        let screens = entries.map { entry in
            Report.Screen(
                screen: JSONNode(entry.screen, in: topology), files: entry.files,
                way: entry.way.map { JSONWay($0, in: topology) })
        }
        return JSON.text(Report(screens: screens, sharedFiles: shared.map(\.file), unusedFiles: unused))
    }
}
