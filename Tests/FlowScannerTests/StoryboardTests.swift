import FlowGraph
import FlowScanner
import TestSupport
import Testing

struct StoryboardTests {
    private let storyboard = """
        <?xml version="1.0" encoding="UTF-8"?>
        <document initialViewController="n">
            <navigationController id="n" sceneMemberID="viewController">
                <connections><segue destination="h" kind="relationship" id="1"/></connections>
            </navigationController>
            <viewController id="h" customClass="HomeViewController" sceneMemberID="viewController">
                <view>
                    <button><connections><segue destination="i" kind="show" identifier="open" id="2"/></connections></button>
                    <containerView><connections><segue destination="b" kind="embed" id="3"/></connections></containerView>
                </view>
                <connections>
                    <segue destination="r" kind="presentation" identifier="help" modalPresentationStyle="fullScreen" id="4"/>
                    <segue destination="i" kind="presentation" identifier="forgotten" id="5"/>
                </connections>
            </viewController>
            <viewController id="i" customClass="ItemViewController" sceneMemberID="viewController"/>
            <viewController id="b" customClass="BannerViewController" sceneMemberID="viewController"/>
            <viewControllerPlaceholder id="r" storyboardName="Help" sceneMemberID="viewController"/>
        </document>
        """
    private let help = """
        <document initialViewController="x">
            <viewController id="x" customClass="HelpViewController" sceneMemberID="viewController"/>
        </document>
        """

    private func scanApp(prepare: String = "") throws -> Graph {
        try scan(
            """
            final class MainCoordinator {
                let window: UIWindow
                func start() {
                    window.rootViewController = UIStoryboard(name: "Main", bundle: nil).instantiateInitialViewController()
                }
                func buy() { window.rootViewController = PayViewController() }
            }
            final class HomeViewModel {
                weak var coordinator: MainCoordinator?
                func buy() { coordinator?.buy() }
            }
            final class HomeViewController: UIViewController {
                let viewModel = HomeViewModel()
                @objc func ask() { performSegue(withIdentifier: "help", sender: nil) }
                override func prepare(for segue: UIStoryboardSegue, sender: Any?) { \(prepare) }
            }
            final class BannerViewController: UIViewController { var shared: HomeViewModel? }
            \(controllers("Item", "Help", "Pay"))
            """, beside: ["Main.storyboard": storyboard, "Help.storyboard": help])
    }

    @Test func seguesKeepTheirKindAndLine() throws {
        let graph = try scanApp()
        #expect(
            graph.moves.subtracting(["Main: Home root Pay on buy"]) == [
                "Main: entry root Home", "Main: Home push Item on open via segue", "Main: Home embed Banner via segue",
                "Main: Home fullScreen Help on help via segue",
            ])
        #expect(
            graph.transitions.first { $0.trigger == "open" }?.source == SourcePosition(file: "Main.storyboard", line: 8)
        )
    }

    @Test func aStoryboardInAMergeConflictIsAWarningAtItsLine() throws {
        let folder = try TemporaryFolder([
            "App.swift": """
            final class MainCoordinator {
                let navigation = UINavigationController()
                func start() { navigation.pushViewController(HelpViewController(), animated: true) }
            }
            \(controllers("Help"))
            """,
            "Main.storyboard": storyboard.replacing("<view>", with: "<<<<<<< HEAD"), "Help.storyboard": help,
        ])
        let warnings = try SourceScanner().scan(directory: folder.path).warnings
        #expect(
            warnings.map { "\($0.source?.file ?? ""):\($0.source?.line ?? 0) \($0.rule)" } == [
                "Main.storyboard:7 syntax-error"
            ])
    }

    @Test func anEmbedThatSharesTheViewModelIsPartOfItsHost() throws {
        let graph = try scanApp(prepare: "(segue.destination as? BannerViewController)?.shared = viewModel")
        #expect(graph.screens.map(\.name).sorted() == ["Help", "Home", "Item", "Pay"])
    }
}
