import FlowSupport
import Foundation
import TestSupport
import Testing

struct CheckCommandTests {
    private let folder: TemporaryFolder

    init() throws {
        folder = try TemporaryFolder([
            "Flows/Leaky.swift": String(contentsOfFile: "\(packageRoot)/Samples/Flows/Leaky.swift", encoding: .utf8)
        ])
    }

    private func check(_ arguments: String...) throws -> ProcessResult {
        try flowmap(["check", "Flows/Leaky.swift"] + arguments, in: folder)
    }

    private func rules(in output: String) throws -> [String] {
        try JSONValue(parsing: Array(output.utf8))["findings"]?.array?.compactMap { $0["rule"]?.string } ?? []
    }

    @Test func aPlainFlowIsSilent() throws {
        let result = try flowmap("check", "\(packageRoot)/Samples/Flows/Shop.swift", "--strict")
        #expect((result.status, result.output, result.errors) == (0, "", "No findings\n"))
    }

    @Test func theLastLineCountsWhatAScanCouldNotJudge() throws {
        try folder.write(
            """
            import UIKit
            final class MainCoordinator {
                let navigation = UINavigationController()
                var children: [AnyObject] = []
                func start() { navigation.setViewControllers([HomeViewController(onBuy: { [weak self] in self?.buy() })], animated: false) }
                func buy() {
                    let child = BuyCoordinator(navigation: navigation)
                    children.append(child)
                    child.start()
                }
            }
            final class BuyCoordinator: LibraryCoordinator<Void> {
                let navigation: UINavigationController
                init(navigation: UINavigationController) { self.navigation = navigation }
                func start() { navigation.pushViewController(BuyViewController(), animated: true) }
            }
            final class HomeViewController: UIViewController {
                let onBuy: () -> Void
                init(onBuy: @escaping () -> Void) { self.onBuy = onBuy }
                @IBAction func tapped() { onBuy() }
            }
            final class BuyViewController: UIViewController {}
            """, to: "App/App.swift")
        let brief = try flowmap("check", "App", in: folder).errors
        #expect(brief.hasSuffix("No findings; could not judge 1 of 2 coordinators (--verbose says why)\n"))
        let verbose = try flowmap("check", "App", "--verbose", in: folder).errors
        #expect(
            verbose.contains(
                "App.swift:12:1: note: cannot tell whether BuyCoordinator is released: it or its parent inherits"))
        #expect(verbose.hasSuffix("No findings; could not judge 1 of 2 coordinators\n"))
        #expect(try flowmap("scan", "App", "-o", "graph.json", in: folder).status == 0)
        #expect(
            try flowmap("check", "graph.json", in: folder).errors
                == "No findings; could not judge 1 of 2 coordinators (--verbose says why)\n")
    }

    @Test func warningsFailOnlyUnderStrict() throws {
        let result = try check()
        #expect((result.status, result.errors) == (0, "4 warnings\n"))
        #expect(result.output.hasPrefix("\(folder.path)/Flows/Leaky.swift:8:"))
        #expect(try check("--strict").status == 1)
    }

    @Test func theConfigurationSetsSeverities() throws {
        try folder.write(#"{"rules": {"retain-cycle": "error", "released-too-early": "off"}}"#, to: ".flowmap.json")
        let result = try check()
        #expect((result.status, result.errors) == (1, "1 error, 2 warnings\n"))
        try folder.write(#"{"rules": {"retain-cylce": "error"}}"#, to: ".flowmap.json")
        #expect(
            try check().errors
                == "error: \(folder.path)/.flowmap.json: there is no rule \"retain-cylce\"; did you mean \"retain-cycle\"?\n"
        )
    }

    @Test func aCommentSilencesOneFinding() throws {
        let text = try folder.read("Flows/Leaky.swift")
        try folder.write(
            text.replacing("A stored closure", with: "flowmap:ignore retain-cycle"), to: "Flows/Leaky.swift")
        #expect(
            try rules(in: check("--reporter", "json").output) == [
                "child-never-released", "coordinator-not-retained", "released-too-early",
            ])
    }

    @Test func aBaselineSurvivesAnotherCheckoutAndShowsWhatIsNew() throws {
        #expect(try check("--write-baseline", "known.json", "--strict").status == 0)
        let text = try "\n\n" + folder.read("Flows/Leaky.swift")
        let other = try TemporaryFolder(["Moved.swift": text, "known.json": folder.read("known.json")])
        let command = ["check", "Moved.swift", "--baseline", "known.json", "--strict", "--reporter", "json"]
        #expect(try flowmap(command, in: other).errors == "No new findings; 4 in the baseline\n")
        try other.write(text.replacing("{ Dismiss(on: \"close\") }", with: "{ Pop() }"), to: "Moved.swift")
        let result = try flowmap(command, in: other)
        #expect(try (result.status, rules(in: result.output)) == (1, ["nothing-to-go-back-to"]))
    }

    @Test func noInputIsOverwritten() throws {
        let before = try folder.read("Flows/Leaky.swift")
        #expect(try check("--write-baseline", "Flows/Leaky.swift").errors.contains("it is not a baseline"))
        #expect(try check("-o", "Flows/Leaky.swift").errors.contains("it is an input"))
        #expect(try folder.read("Flows/Leaky.swift") == before)
    }

    @Test func aMissingBaselineIsAnError() throws {
        let result = try check("--baseline", "none.json")
        #expect(
            (result.status, result.errors) == (
                1, "error: cannot read \(folder.path)/none.json: no such file or directory\n"
            ))
    }

    @Test func pathsForGitHubStartAtTheRepository() throws {
        try folder.write("", to: ".git/HEAD")
        let result = try shell("cd Flows && flowmap check Leaky.swift --reporter github", in: folder)
        #expect(result.output.hasPrefix("::warning file=Flows/Leaky.swift,line=8,"))
    }

    @Test(arguments: [("github", "file=Flows/Leaky.swift,"), ("sarif", "\"Flows/Leaky.swift\"")])
    func pathsFromGraphJSONStartAtTheRepository(reporter: String, path: String) throws {
        try folder.write("", to: ".git/HEAD")
        try #require(shell("mkdir out; flowmap render Flows --format json > out/graph.json", in: folder).status == 0)
        let command = ["check", "out/graph.json", "--reporter", reporter]
        let result = try flowmap(command, in: folder)
        #expect(result.output.contains(path) && !result.output.contains("out/Leaky") && result.errors == "4 warnings\n")
        try folder.write("", to: "Copy/Leaky.swift")
        #expect(try flowmap(command, in: folder).errors.contains("are in \(folder.path)/Copy and \(folder.path)/Flows"))
        try #require(shell("rm -r Copy Flows", in: folder).status == 0)
        #expect(try flowmap(command, in: folder).errors.contains("are in no folder of this repository"))
    }

    @Test func theReporterFollowsTheOutputsExtension() throws {
        #expect(try check("-o", "report.sarif").output == "")
        #expect(try JSONValue(parsing: Array(folder.read("report.sarif").utf8))["version"] == .string("2.1.0"))
    }

    @Test func aDesignIsComparedWithItsCode() throws {
        let code = """
            import UIKit
            final class AppCoordinator {
                let navigation = UINavigationController()
                func start() {
                    let home = HomeViewController()
                    home.coordinator = self
                    navigation.setViewControllers([home], animated: false)
                }
                func showAbout() { navigation.pushViewController(AboutViewController(), animated: true) }
            }
            final class HomeViewController: UIViewController {
                weak var coordinator: AppCoordinator?
                @IBAction func about() { coordinator?.showAbout() }
            }
            final class AboutViewController: UIViewController {}
            final class HelpViewController: UIViewController {}
            """
        let app = try TemporaryFolder(["App/App.swift": code, "Flows/.keep": ""])
        let command = ["check", "Flows", "--source", "App", "--strict"]
        #expect(try flowmap(command, in: app).errors.contains("holds no"))
        #expect(try flowmap("scan", "App", "-o", "Flows/App.swift", in: app).status == 0)
        #expect(try flowmap(command, in: app).errors.hasSuffix("No findings\n"))

        try app.write(code.replacing("(AboutViewController()", with: "(HelpViewController()"), to: "App/App.swift")
        let result = try flowmap(command, in: app)
        let lines = result.output.split(separator: "\n").filter { $0.contains(": warning: ") }
        #expect(result.status == 1)
        #expect(lines.count { $0.hasPrefix("\(app.path)/App/App.swift:") && $0.hasSuffix("[undeclared]") } == 2)
        #expect(lines.count { $0.hasPrefix("\(app.path)/Flows/App.swift:") && $0.hasSuffix("[not-in-source]") } == 2)
    }

    @Test func mistakesInTheFlowGoThroughTheReporter() throws {
        try folder.write(
            folder.read("Flows/Leaky.swift").replacing("Push(\"Tips\"", with: "Push(\"Tipz\""), to: "Flows/Leaky.swift")
        let result = try check("--reporter", "json")
        #expect(try (result.status, rules(in: result.output)) == (1, ["unknown-target"]))
    }
}
