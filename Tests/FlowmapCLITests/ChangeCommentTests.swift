import TestSupport
import Testing

struct ChangeCommentTests {
    private func app(home: String = "", more: String = "", action: String = "openHelp") -> String {
        """
        import UIKit
        @main final class AppDelegate: UIResponder, UIApplicationDelegate {
            var window: UIWindow?
            func application(_ app: UIApplication, didFinishLaunchingWithOptions options: [String: Any]?) -> Bool {
                window?.rootViewController = UINavigationController(rootViewController: HomeViewController())
                return true
            }
        }
        final class HomeViewController: UIViewController {
            @IBAction func \(action)() { navigationController?.pushViewController(HelpViewController(), animated: true) }
            \(home)
        }
        final class HelpViewController: UIViewController {}
        \(more)
        """
    }

    private func diff(_ old: [String: String], _ new: [String: String], _ options: String...) throws -> String {
        let folder = try TemporaryFolder(
            Dictionary(uniqueKeysWithValues: old.map { ("old/\($0)", $1) } + new.map { ("new/\($0)", $1) }))
        return try flowmap(["diff", "old", "new"] + options, in: folder).output
    }

    private var withDownloads: String {
        app(
            home: """
                @IBAction func warn() { present(UIAlertController(title: "Hm", message: nil, preferredStyle: .alert), animated: true) }
                @IBAction func openDownloads() { navigationController?.pushViewController(DownloadsViewController(), animated: true) }
                @IBAction func other() { present(Plugins.screen(), animated: true) }
                """,
            more:
                "final class DownloadsViewController: UIViewController { var redraw: (() -> Void)?; override func viewDidLoad() { redraw = { self.show() } } }"
        )
    }

    @Test func screensComeFirstThenMovesFindingsAndWhatWasNotFollowed() throws {
        let comment = try diff(["App.swift": app()], ["App.swift": withDownloads])
        let lines = comment.split(separator: "\n")
        #expect(
            lines.filter { $0.hasPrefix("###") || $0 == "```mermaid" } == [
                "### Screens added", "```mermaid", "### Moves", "### New findings",
                "### Changed files with navigation that the scan could not follow",
            ])
        #expect(
            lines[3].hasPrefix("- **`Downloads`**: On Home, trigger") && lines[4] == "  - Launch → `Home` → `Downloads`"
        )
        let reverse = try diff(["App.swift": withDownloads], ["App.swift": app()])
        #expect(
            reverse.contains("### Screens removed\n\n- **`Downloads`**: On Home")
                && reverse.contains("### Findings that are gone"))
    }

    @Test func aRenamedActionIsNoChangeToNavigation() throws {
        let comment = try diff(["App.swift": app()], ["App.swift": app(action: "showHelp")])
        #expect(
            comment.hasPrefix("## Navigation changes\n\nNone.\n\n<details>")
                && comment.contains("`openHelp` → `showHelp`"))
    }

    @Test func aGapInAFileThatDidNotChangeIsNotListed() throws {
        #expect(
            try diff(["App.swift": withDownloads], ["App.swift": withDownloads, "Math.swift": "let pi = 3"])
                == "## Navigation changes\n\nNone.\n")
    }

    @Test func thePictureComesAloneAsMermaid() throws {
        let picture = try diff(["App.swift": app()], ["App.swift": withDownloads], "--format", "mermaid")
        #expect(picture.hasPrefix("flowchart LR") && picture.contains("Downloads") && !picture.contains("Help"))
    }

    @Test func aScanWithoutCoordinatorsIsDrawnAsAMapUnlessAViewIsAskedFor() throws {
        let folder = try TemporaryFolder(["Notes/Sources/App.swift": app()])
        let map = try flowmap("render", "Notes/Sources", in: folder)
        #expect(
            map.output.contains("class=\"node card\"")
                && map.errors.contains("note: drawing the map, since the app has no coordinators"))
        #expect(map.output.contains("<title>Notes</title>"))
        for arguments in [
            ["Notes/Sources", "--view", "flow"], ["Notes/Sources", "--direction", "tb"],
            ["\(packageRoot)/Samples/Flows/Stays.swift"],
        ] {
            #expect(try flowmap(["render"] + arguments, in: folder).output.contains("class=\"node screen"))
        }
    }
}
