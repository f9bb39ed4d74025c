import TestSupport
import Testing

/// `diff --base` on an app whose scan depends on more than the files that git tracks in its folder.
struct DiffBaseTests {
    private static let unchanged = "## Navigation changes\n\nNone.\n"
    private static let gitSettings = """
        [user]
        name = Test
        email = test@example.com
        [protocol "file"]
        allow = always
        """

    private let folder: TemporaryFolder

    init() throws { folder = try TemporaryFolder(["gitconfig": Self.gitSettings]) }

    private static func app(_ name: String = "Home", label: String = #""open""#) -> String {
        """
        import SwiftUI
        @main struct \(name)App: App { var body: some Scene { WindowGroup { NavigationStack { \(name)View() } } } }
        struct \(name)View: View { var body: some View { NavigationLink(\(label)) { DetailView() } } }
        """
    }

    private static func page(_ name: String, leadingTo next: String? = nil) -> String {
        let body = next.map { "NavigationLink(\"On\") { \($0)View() }" } ?? "Text(\"End\")"
        return "import SwiftUI\nstruct \(name)View: View { var body: some View { \(body) } }\n"
    }

    private func write(_ files: [String: String]) throws {
        for (name, text) in files { try folder.write(text, to: name) }
    }

    @discardableResult
    private func run(_ script: String) throws -> ProcessResult {
        let result = try shell(
            "commit() { git init -q . && git add -A && git commit -qm Change; }\n" + script, in: folder,
            environment: ["GIT_CONFIG_GLOBAL": folder.path + "/gitconfig", "GIT_CONFIG_NOSYSTEM": "1"])
        try #require(result.status == 0, "\(result.errors)")
        return result
    }

    private func comment(on input: String) throws -> String { try run("flowmap diff --base HEAD \(input)").output }

    @Test(arguments: ["R", "R/App"]) func ignoredSwiftAndStringsAreOnBothSides(input: String) throws {
        try write([
            "R/.gitignore": "Generated\n*.strings", "R/App/App.swift": Self.app(label: "L10n.open"),
            "R/App/Detail.swift": Self.page("Detail", leadingTo: "Help"), "R/App/Help.swift": Self.page("Help"),
            "R/App/Generated/L10n.swift": #"enum L10n { static let open = "Open it" }"#,
            "R/App/Texts/en.lproj/Localizable.strings": #""On" = "Go on";"#,
        ])
        let scan = try run("cd R; commit; flowmap scan .").output
        try #require(scan.contains("Open it") && scan.contains("Go on"))
        #expect(try comment(on: input) == Self.unchanged)
        try run("rm R/App/Help.swift")
        try write([
            "R/App/New/Help.swift": Self.page("Help", leadingTo: "Topic"), "R/App/New/Topic.swift": Self.page("Topic"),
        ])
        #expect(try comment(on: input).contains("\n1 screen added, 1 move added.\n"))
    }

    @Test func aNewFileThatIsNotIgnoredIsAChange() throws {
        try write(["R/App.swift": Self.app(label: "L10n.open"), "R/Detail.swift": Self.page("Detail")])
        try run("cd R; commit")
        try write(["R/Generated/L10n.swift": #"enum L10n { static let open = "Open it" }"#])
        #expect(try comment(on: "R").contains("Open it"))
    }

    @Test(arguments: ["R", "R/Apps", "R/Home.xcodeproj"]) func anIgnoredProjectIsOnBothSides(input: String) throws {
        try write([
            "R/.gitignore": "*.xcodeproj", "R/Apps/Home/App.swift": Self.app(),
            "R/Apps/Kit/Detail.swift": Self.page("Detail"), "R/Apps/Kit/C.swift": Self.page("C"),
            "R/Apps/Demo/App.swift": Self.app("Demo"),
            "R/Apps/Demo/A.swift": Self.page("A"), "R/Apps/Demo/B.swift": Self.page("B"),
            "R/Home.xcodeproj/project.pbxproj": """
            { rootObject = P; objects = {
            S = {isa = PBXFileSystemSynchronizedRootGroup; path = Apps/Home; sourceTree = "<group>"; };
            K = {isa = PBXFileSystemSynchronizedRootGroup; path = Apps/Kit; sourceTree = "<group>"; };
            G = {isa = PBXGroup; children = (S, K); sourceTree = "<group>"; };
            T = {isa = PBXNativeTarget; fileSystemSynchronizedGroups = (S, K); name = Home;
                productType = "com.apple.product-type.application"; };
            P = {isa = PBXProject; mainGroup = G; targets = (T); }; }; }
            """,
        ])
        try run("cd R; commit")
        try #require(!run("flowmap scan \(input)").output.contains("DemoView"))
        #expect(try comment(on: input) == Self.unchanged)
    }

    /// The first screen is named through a tracked include, an ignored one and one above the repository.
    @Test func whatAProjectIncludesIsOnBothSidesWhateverItsNameAndPlace() throws {
        func storyboard(_ type: String) -> String {
            """
            <document initialViewController="a"><scenes><scene sceneID="s"><objects>
            <viewController id="a" customClass="\(type)" sceneMemberID="viewController"/>
            </objects></scene></scenes></document>
            """
        }
        try write([
            "R/.gitignore": "Local", "R/project.yml": "name: Shop\ninclude: [specs/app.spec]\n",
            "R/specs/app.spec": """
            targets:
              Shop:
                type: application
                platform: iOS
                sources: [../App]
                configFiles:
                  Release: ../.settings/base.cfg
            """,
            "R/.settings/base.cfg": #"#include "../Local/mine""#, "R/Local/mine": #"#include "../../team.txt""#,
            "team.txt": "INFOPLIST_KEY_UIMainStoryboardFile = Start",
            "R/App/Start.storyboard": storyboard("StartViewController"),
            "R/App/Main.storyboard": storyboard("OtherViewController"),
            "R/App/App.swift": """
            import UIKit
            @main final class AppDelegate: UIResponder, UIApplicationDelegate { var window: UIWindow? }
            final class StartViewController: UIViewController {}
            final class OtherViewController: UIViewController {}
            """,
        ])
        try #require(run("cd R; commit; flowmap scan App").output.contains(#"Screen("Start""#))
        #expect(try comment(on: "R/App") == Self.unchanged)
        try write(["R/.settings/base.cfg": "INFOPLIST_KEY_UIMainStoryboardFile = Main"])
        let changed = try comment(on: "R/App")
        #expect(
            changed.contains(/Added.*`Other` first/) && changed.contains(/Removed.*`Start` first/), "\(changed)")
    }

    @Test func aLinkShowsWhatTheRevisionHadBehindIt() throws {
        try write([
            "R/App/App.swift": Self.app(), "R/Shared/Detail.swift": Self.page("Detail", leadingTo: "Help"),
            "Outside/Help.swift": Self.page("Help"),
        ])
        try run("cd R; mkdir App/Links; ln -s ../../Shared ../../../Outside App/Links; commit")
        #expect(try comment(on: "R/App") == Self.unchanged)
        try write(["R/Shared/Detail.swift": Self.page("Detail")])
        #expect(try comment(on: "R/App").contains("removed\n\n- **`Help`**"))
    }

    @Test func nothingIsWrittenThroughALinkThatTookAFoldersPlace() throws {
        try write(["R/App.swift": Self.app(), "R/Kit/Detail.swift": Self.page("Detail"), "Outside/keep": ""])
        try run("cd R; commit; git rm -rq Kit; ln -s ../Outside Kit; echo Kit > .gitignore")
        #expect(try comment(on: "R").contains("removed\n\n- **`Detail`**"))
        #expect(try run("ls Outside").output == "keep\n")
    }

    /// R's last commit moves the submodule Kit on to a commit with one more screen.
    private func bumpSubmodule() throws {
        try write(["Kit/Detail.swift": Self.page("Detail"), "R/App.swift": Self.app()])
        try run(#"(cd Kit; commit); cd R; git init -q .; git submodule -q add "file://$PWD/../Kit" Kit; commit"#)
        try write(["Kit/Detail.swift": Self.page("Detail", leadingTo: "Help"), "Kit/Help.swift": Self.page("Help")])
        try run("(cd Kit; commit); cd R; git -C Kit pull -q; commit")
    }

    @Test(arguments: ["", "git mv Kit Renamed"]) func aMovedSubmoduleIsComparedWithItsEarlierCommit(step: String) throws
    {
        try bumpSubmodule()
        let result = try run("cd R\n\(step)\nflowmap diff --base HEAD~ .")
        #expect(result.output.contains("\n1 screen added, 1 move added.\n") && !result.errors.contains("warning"))
    }

    @Test func aShallowCheckoutSaysThatItCannotCompareAMovedSubmodule() throws {
        try bumpSubmodule()
        try run(#"git clone -q --depth 2 --recurse-submodules --shallow-submodules "file://$PWD/R" W"#)
        let result = try run("flowmap diff --base HEAD~ W")
        let caution = "changes in the submodule Kit are left out"
        #expect(result.output.hasPrefix(Self.unchanged + "\n### Not compared\n\n- " + caution))
        #expect(result.errors.contains("warning: " + caution))
    }
}
