import FlowGraph
import Testing

struct ControlTextTests {
    private static let strings = [
        "en.lproj/Localizable.strings": #""home.open" = "Open"; "home.count" = "%d items";"#,
        "de.lproj/Localizable.strings": #""home.open" = "Öffnen";"#,
    ]

    private func control(ofLink label: String, _ declarations: String = "") throws -> String? {
        let graph = try scan(
            """
            \(app())
            struct HomeView: View {
                let name: String
                @State var isOn = false
                var body: some View { List { NavigationLink { DetailView() } label: { \(label) } } }
            }
            \(declarations)
            \(views("Detail"))
            """, beside: Self.strings)
        try #require(graph.ways() == ["Home push Detail"])
        return graph.transitions.first { $0.kind == .push }?.control
    }

    @Test(arguments: [
        #"Text("Open")"#, #"Text("home.open")"#, #"Label("home.open", systemImage: "door")"#,
        #"Text(String(localized: "home.open"))"#, #"Text(NSLocalizedString("home.open", comment: ""))"#,
        #"Text(NSLocalizedString("absent", value: "Open", comment: ""))"#, "Text(R.string.localizable.homeOpen())",
        "Text(L10n.Home.open)", #"Text("home.open".localized)"#, #"HStack { Image("door"); Text("Open"); Text(name) }"#,
        #"Image("door").accessibilityLabel("Open")"#,
    ])
    func aFixedText(label: String) throws { #expect(try control(ofLink: label) == "Open") }

    @Test(arguments: [
        "Text(name)", #"Text("Hello \(name)")"#, #"Text(isOn ? "On" : "Off")"#, #"Image("door")"#,
        #"Text("no.such.key")"#,
        #"Text(String(format: NSLocalizedString("home.count", comment: ""), 3))"#,
        #"VStack { Text(name); Text("Open") }"#,
        #"if isOn { Text("On") } else { Text("Off") }"#,
    ])
    func noTextIsGuessed(label: String) throws { #expect(try control(ofLink: label) == nil) }

    @Test func aRowOfTheAppsOwnWithAGeneratedConstant() throws {
        let declarations = """
            enum Texts { static let open = Texts.tr("Localizable", "home.open") }
            struct Row: View { let title: String; var body: some View { HStack { Image("a"); Text(title) } } }
            """
        #expect(try control(ofLink: "Row(title: Texts.open)", declarations) == "Open")
    }

    @Test func eachCaseOfAListHasItsOwnTitle() throws {
        let graph = try scan(
            """
            \(app())
            enum Page: CaseIterable {
                case about, help
                var title: String { switch self { case .about: "About us"; case .help: "Get help" } }
            }
            struct HomeView: View {
                var body: some View {
                    NavigationStack {
                        List { ForEach(Page.allCases) { page in NavigationLink(page.title, value: page) } }
                            .navigationDestination(for: Page.self) { page in
                                switch page { case .about: AboutView(); case .help: HelpView() }
                            }
                    }
                }
            }
            \(views("About", "Help"))
            """)
        #expect(graph.ways(\.control) == ["Home push About: About us", "Home push Help: Get help"])
    }

    @Test func aViewWithTwoButtonsGivesEachActionItsText() throws {
        let graph = try scan(
            """
            \(app())
            struct Choices: View {
                let onYes: () -> Void
                let onNo: () -> Void
                var body: some View { HStack { Button("Yes", action: onYes); Button("No") { onNo() } } }
            }
            struct HomeView: View {
                @State var isYes = false
                @State var isNo = false
                var body: some View {
                    List { Choices(onYes: { isYes = true }, onNo: { isNo = true }) }
                        .sheet(isPresented: $isYes) { YesView() }.sheet(isPresented: $isNo) { NoView() }
                }
            }
            \(views("Yes", "No"))
            """)
        #expect(graph.ways(\.control) == ["Home present Yes: Yes", "Home present No: No"])
    }

    @Test func buttonsAlertsAndRowsOfUIKit() throws {
        let graph = try scan(
            """
            \(delegate(launching: "window?.rootViewController = \(stack(of: "Home"))"))
            enum Row { case about, help }
            final class Panel: UIView {
                let buy: UIButton = {
                    let button = UIButton()
                    button.setTitle(NSLocalizedString("Buy now", comment: ""), for: .normal)
                    return button
                }()
            }
            final class HomeViewController: UITableViewController {
                let panel = Panel()
                var rows: [Row] = []
                override func viewDidLoad() {
                    panel.buy.addTarget(self, action: #selector(buy), for: .touchUpInside)
                    navigationItem.rightBarButtonItem = UIBarButtonItem(barButtonSystemItem: .add, target: self, action: #selector(ask))
                    navigationItem.leftBarButtonItem = UIBarButtonItem(barButtonSystemItem: .edit, target: self, action: #selector(edit))
                }
                @objc func buy() { present(BuyViewController(), animated: true) }
                @objc func edit() { present(EditViewController(), animated: true) }
                @objc func ask() {
                    let alert = UIAlertController()
                    alert.addAction(UIAlertAction(title: "New note", style: .default) { _ in self.show(NoteViewController(), sender: nil) })
                    present(alert, animated: true)
                }
                override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
                    let cell = UITableViewCell()
                    switch row(at: indexPath) {
                    case .about: cell.textLabel?.text = "About us"
                    case .help: cell.textLabel?.text = "Get help"
                    }
                    return cell
                }
                override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
                    switch row(at: indexPath) {
                    case .about: show(AboutViewController(), sender: nil)
                    case .help: show(HelpViewController(), sender: nil)
                    }
                }
                func row(at indexPath: IndexPath) -> Row { rows[indexPath.row] }
            }
            \(controllers("Buy", "Edit", "Note", "About", "Help"))
            """)
        #expect(
            graph.ways(\.control) == [
                "Home present Buy: Buy now", "Home present Edit: Edit", "Home push Note: New note",
                "Home push About: About us",
                "Home push Help: Get help",
            ])
    }

    @Test func titlesAndSummaries() throws {
        let graph = try scan(
            """
            \(app())
            /// Lists the notes,
            /// newest first.
            ///
            /// More about it.
            struct HomeView: View {
                var body: some View {
                    List {
                        NavigationLink("A") { NoteView(name: "First") }
                        NavigationLink("B") { HelpView().navigationTitle("Help") }
                        NavigationLink("C") { NoteView(name: "Second") }
                    }.navigationTitle("home.open")
                }
            }
            // No doc comment.
            struct NoteView: View { let name: String; var body: some View { Text("Note").navigationTitle(name) } }
            \(views("Help"))
            """, beside: Self.strings)
        #expect(graph.screens.map(\.title) == ["Open", nil, "Help"])
        #expect(graph.screens.map(\.summary) == ["Lists the notes, newest first.", nil, nil])
    }
}
