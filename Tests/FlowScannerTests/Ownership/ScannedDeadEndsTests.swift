import FlowAnalysis
import FlowGraph
import FlowScanner
import TestSupport
import Testing

/// The rules that need no ownership facts, on source.
@Suite struct ScannedDeadEndsTests {
    /// The home screen also shows a help screen, which has these members.
    private func help(_ show: String, _ members: String) -> SmallApp {
        SmallApp {
            $0.start = "guard isBuying else { let screen = HelpViewController()\n\(show)\nreturn }\n" + $0.start
            $0.other = "final class HelpViewController: UIViewController { \(members) }"
        }
    }

    private func rules(_ app: SmallApp) throws -> [String] { try app.findings().map(\.rule) }

    @Test func unreachable() throws {
        let old = """
            final class OldCoordinator {
                weak var navigation: UINavigationController?
                func start() { navigation?.pushViewController(BuyViewController(), animated: true) }
            }
            """
        #expect(try SmallApp { $0.other = old }.faults() == ["unreachable: OldCoordinator"])
        let registered = old + "\nenum Container { static func setUp() { register { OldCoordinator() } } }"
        #expect(try SmallApp { $0.other = registered }.faults() == [])
    }

    @Test func noExit() throws {
        #expect(try rules(help(SmallApp.fullScreen, "")) == ["no-exit"])
        #expect(try rules(help(SmallApp.fullScreen, "@IBAction func close() { dismiss(animated: true) }")) == [])
        #expect(try rules(help(SmallApp.sheet, "")) == [])
    }

    @Test(arguments: [
        "screen.modalPresentationStyle = .fullScreen; screen.preferredTransition = .zoom { _ in nil }",
        "screen.modalPresentationStyle = .custom; screen.transitioningDelegate = self",
    ])
    func aZoomTransitionAndACustomPresentationAreWaysOut(setUp: String) throws {
        #expect(try rules(help(setUp + "; " + SmallApp.sheet, "")) == [])
    }

    @Test func whatRestsOnTheOrderOfMovesIsANoteUnlessItIsSetOtherwise() throws {
        let app = help(SmallApp.fullScreen, "")
        #expect(try app.findings().map(\.severity) == [.note])
        let checker = Checker(options: CheckOptions(rules: ["no-exit": .error], isScanned: true))
        #expect(checker.findings(in: Topology(try app.graph())).map(\.severity) == [.error])
    }

    @Test func nothingToGoBackTo() throws {
        let pop = "navigationController?.popViewController(animated: true)"
        #expect(try rules(help(SmallApp.sheet, "@IBAction func close() { \(pop) }")) == ["nothing-to-go-back-to"])
        #expect(try rules(help(SmallApp.push, "@IBAction func close() { \(pop) }")) == [])
        let dismiss = "{ dismiss(animated: true) }"
        #expect(try rules(help(SmallApp.push, "@IBAction func close() \(dismiss)")) == ["nothing-to-go-back-to"])
        #expect(try rules(help(SmallApp.push, "@objc func pickerDidCancel() \(dismiss)")) == [])
        let either = "@IBAction func close() { if isModal { dismiss(animated: true) } else { \(pop) } }"
        #expect(try rules(help(SmallApp.sheet, either)) == [])
    }

    @Test func deepLinkConflict() throws {
        func app(_ second: String) -> SmallApp {
            SmallApp {
                $0.parent += """

                    func open(_ url: URL) {
                        if url.host == "help" { navigation.pushViewController(HelpViewController(), animated: true) }
                        if url.host == "\(second)" { navigation.pushViewController(TermsViewController(), animated: true) }
                    }
                    """
                $0.other =
                    "final class HelpViewController: UIViewController {}\nfinal class TermsViewController: UIViewController {}"
            }
        }
        #expect(try rules(app("help")) == ["deep-link-conflict"])
        #expect(try rules(app("terms")) == [])
    }

    @Test func segueBypassesCoordinator() throws {
        func rules(segue kind: String) throws -> [String] {
            var files = SmallApp { $0.other = "final class HelpViewController: UIViewController {}" }.files
            files["Main.storyboard"] = """
                <document><scenes>
                <scene sceneID="1"><objects><viewController sceneMemberID="viewController" id="a" customClass="HomeViewController">
                <connections><segue destination="b" kind="\(kind)" id="s"/></connections>
                </viewController></objects></scene>
                <scene sceneID="2"><objects><viewController sceneMemberID="viewController" id="b" customClass="HelpViewController"/></objects></scene>
                </scenes></document>
                """
            let folder = try TemporaryFolder(files)
            let graph = try withExtendedLifetime(folder) { try SourceScanner().scan(directory: folder.path).graph }
            #expect(graph.transitions.contains { $0.via == .segue })
            return Checker(options: CheckOptions(isScanned: true)).findings(in: Topology(graph)).map(\.rule)
        }
        #expect(try rules(segue: "show") == ["segue-bypasses-coordinator"])
        #expect(try rules(segue: "embed") == [])
    }

    @Test func tooManyClosures() throws {
        func app(_ names: [String]) -> SmallApp {
            help(
                names.map { "screen.\($0) = { [weak self] in self?.start() }\n" }.joined() + SmallApp.push,
                names.map { "\nvar \($0): (() -> Void)?" }.joined())
        }
        #expect(try rules(app(["onCall", "onMail", "onChat"])) == ["too-many-closures"])
        #expect(try rules(app(["onCall", "onMail"])) == [])
    }
}
