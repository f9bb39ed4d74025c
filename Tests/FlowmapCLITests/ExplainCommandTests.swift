import TestSupport
import Testing

struct ExplainCommandTests {
    private func app() throws -> TemporaryFolder {
        try TemporaryFolder([
            "App/Main.swift": """
            final class MainCoordinator {
                let nav = UINavigationController()
                func start() { nav.viewControllers = [HomeViewController(coordinator: self)] }
                func showHelp() { nav.pushViewController(HelpViewController(), animated: true) }
            }
            final class HomeViewController: UIViewController {
                let coordinator: MainCoordinator
                init(coordinator: MainCoordinator) { self.coordinator = coordinator }
                @objc func tapped() { coordinator.showHelp() }
            }
            final class HelpViewController: UIViewController {}
            """,
            "App/Old.swift": "final class OldViewController: UIViewController {}",
        ])
    }

    @Test func aWayInHasItsChainOfCalls() throws {
        let folder = try app()
        let result = try flowmap("explain", "App", "Help", in: folder)
        let lines = result.output.replacing(folder.path + "/", with: "").split(separator: "\n")
        #expect(result.status == 0)
        #expect(
            lines.suffix(3) == [
                "    HomeViewController.tapped (App/Main.swift:9)", "    MainCoordinator.showHelp (App/Main.swift:4)",
                "Ways out: none found",
            ])
    }

    @Test func aMissingScreenHasItsReason() throws {
        let result = try flowmap("explain", "App", "OldViewController", in: app())
        #expect(result.output.hasPrefix("OldViewController is not on the map"))
        #expect(result.output.contains("No other Swift file names it."))
    }

    @Test func aNameThatTheAppLacksIsAnError() throws {
        let result = try flowmap("explain", "App", "Hlep", in: app())
        #expect(result.status == 1)
        #expect(result.errors.contains("Hlep"))
    }

    @Test func aPoorMapSaysSoInTheTerminalThePictureAndTheDocs() throws {
        let folder = try app()
        let picture = try flowmap("render", "App", "--format", "svg", in: folder)
        #expect(picture.errors.contains("warning: the map is incomplete, with 2 of 3 screens placed"))
        #expect(picture.output.contains("2 of 3 screens placed"))
        #expect(try flowmap("docs", "App", "-o", "Docs", in: folder).status == 0)
        #expect(try folder.read("Docs/README.md").contains("2 of 3 screens placed"))
    }
}
