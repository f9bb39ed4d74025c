import FlowSupport
import TestSupport
import Testing

/// What `affected`, `path` and `explain` give to testers and to scripts.
struct AnswerTests {
    private let stays = "\(packageRoot)/Samples/Apps/Stays"

    @Test func affectedListsEachScreenOfAFileWithItsWayAndNamesTheOtherFiles() throws {
        let result = try flowmap("affected", stays, "Security.swift", "\(stays)/Info.plist")
        #expect(
            result.output == """
                Security (Security.swift)
                  1. Launch the app
                  2. On Main, tap the Profile tab
                  3. On Profile, tap Security

                Password (Security.swift)
                  1. Launch the app
                  2. On Main, tap the Profile tab
                  3. On Profile, tap Security
                  4. On Security, tap Change password

                No screen is known to use Info.plist.

                """)
        #expect(try flowmap("affected", stays, "Secruity.swift").errors.contains("there is no file"))
        #expect(try flowmap("affected", stays).errors.contains("either files or --base"))
    }

    @Test func graphJSONServesAsInputAndJSONAsOutput() throws {
        let folder = try TemporaryFolder()
        #expect(try flowmap("scan", stays, "-o", "app.json", in: folder).status == 0)
        let answers = try [
            ["affected", "app.json", "Security.swift"], ["path", "app.json", "--to", "Password"],
            ["explain", "app.json", "Password"],
        ].map { try flowmap($0 + ["--format", "json"], in: folder).output }
        for answer in answers {
            _ = try JSON.decode(JSONTable<JSONShape>.self, from: Array(answer.utf8))
            #expect(answer.contains("\"Change password\"") && answer.contains("\"PasswordViewController\""))
        }
    }

    @Test func aMaestroFlowTapsByIdentifierWhereThereIsOne() throws {
        let folder = try TemporaryFolder([
            "App/App.swift": """
            @main final class AppDelegate: UIResponder, UIApplicationDelegate {
                var window: UIWindow?
                func applicationDidFinishLaunching(_ app: UIApplication) { window?.rootViewController = Home() }
            }
            final class Home: UIViewController {
                let gear = UIButton()
                override func viewDidLoad() {
                    gear.accessibilityIdentifier = "home.gear"
                    gear.addTarget(self, action: #selector(open), for: .touchUpInside)
                }
                @objc func open() { present(UIHostingController(rootView: Options()), animated: true) }
            }
            struct Options: View {
                var body: some View {
                    NavigationStack {
                        List { NavigationLink("Legal") { Terms() }.padding().accessibilityIdentifier("legal") }
                    }
                }
            }
            struct Terms: View { var body: some View { Text("None") } }
            """
        ])
        let flow = try flowmap("path", "App", "--to", "Terms", "--format", "maestro", in: folder).output
        #expect(
            flow.split(separator: "\n").filter { !$0.hasPrefix("#") }.dropFirst(3) == [
                "- tapOn:", #"    id: "home\\.gear""#, "- tapOn:", #"    id: "legal""#,
            ])
    }

    @Test func aMaestroFlowEscapesTextsAndMarksItsGaps() throws {
        let folder = try TemporaryFolder([
            "App.swift": #"""
            import FlowDescription
            let app = Flow("App") {
                Coordinator("Main") {
                    Screen("Home") { Push("List", control: "Pay ${x}? \"now\"") }
                    Screen("List", title: "All") { Push("Item", on: "select") }
                    Screen("Item")
                }
            }
            """#
        ])
        let lines = try flowmap("path", "App.swift", "--to", "Item", "--format", "maestro", in: folder).output.split(
            separator: "\n")
        #expect(
            lines.filter { !$0.hasPrefix("# ") || $0.hasPrefix("# GAP") } == [
                "appId: ${APP_ID}", "---", "- launchApp", #"- tapOn: "Pay \\$\\{x\\}\\? \"now\"""#,
                #"- assertVisible: "All""#, "# GAP: trigger \("select".quoted)",
            ])
    }
}
