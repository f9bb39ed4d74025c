import FlowGraph
import FlowScanner
import Testing

/// What a scan finds on a screen.
struct SketchTests {
    /// As `row Cart > CartView`, with brackets around what the main state lacks and braces around what is inside.
    private func outline(_ elements: [Graph.Element]) -> String {
        elements.map { element in
            let words = [element.kind.rawValue, element.text] + element.opens.map { "> \($0)" }
            let whole =
                words.compactMap(\.self).joined(separator: " ")
                + (element.elements.isEmpty ? "" : " { \(outline(element.elements)) }")
            return element.occasional ? "(\(whole))" : whole
        }.joined(separator: ", ")
    }

    private func home(_ source: String, beside files: [String: String] = [:]) throws -> String {
        outline(try #require(try scan(source, beside: files).screens.first { $0.name == "Home" }).elements)
    }

    @Test func embeddedPartsComeInTheOrderInWhichTheyAreAdded() throws {
        let names = ["E", "B", "F", "A", "D", "C"]
        let adding = names.map { "addChild(UIHostingController(rootView: \($0)View()))" }.joined(separator: "\n")
        let found = try home(
            """
            \(delegate(launching: "window?.rootViewController = HomeViewController()"))
            final class HomeViewController: UIViewController {
                override func viewDidLoad() { title = "Home"; view.addSubview(UIImageView()); \(adding) }
            }
            \(views("A", "B", "C", "D", "E", "F"))
            """)
        #expect(found.hasSuffix(names.map { "text \($0)" }.joined(separator: ", ")))
    }

    @Test func theBranchWithMostInItIsTheMainState() throws {
        let found = try home(
            """
            \(app())
            struct HomeView: View {
                @StateObject var shelf = Shelf()
                var body: some View {
                    if shelf.books.isEmpty { Text("Nothing yet") } else {
                        List(shelf.books) { book in NavigationLink { CartView() } label: { Text(book.name) } }
                    }
                    Button(shelf.isOpen ? "Close" : "Open") {}
                }
            }
            final class Shelf: ObservableObject {
                @Published var books: [Book] = Library.load()
                @Published var isOpen = Library.isOpen()
            }
            \(views("Cart"))
            """)
        #expect(found == "(text Nothing yet), list { row > CartView }, button Close { (text Open) }")
    }

    @Test func headersFootersCasesAndTheAppsOwnModifiersAreRead() throws {
        let found = try home(
            """
            \(app())
            enum Size: String, CaseIterable { case small = "Small", large = "Large" }
            extension View { func closable() -> some View { toolbar { Button("Close") {} } } }
            struct HomeView: View {
                var body: some View {
                    Form {
                        Section { ForEach(Size.allCases, id: \\.self) { Text($0.rawValue) } }
                            header: { Text("Size") } footer: { Text("Pick one") }
                    }
                    .closable()
                    .sheet(isPresented: .constant(false)) { Text("Elsewhere") }
                }
            }
            """)
        #expect(found == "bar { button Close }, list { section Size { row Small, row Large, text Pick one } }")
    }

    @Test func viewsInCodeKeepTheOrderInWhichTheyAreAdded() throws {
        let found = try home(
            """
            \(delegate(launching: "window?.rootViewController = HomeViewController()"))
            final class Banner: UIView {
                private let label = UILabel()
                func show(_ words: String) { label.text = words; addSubview(label) }
            }
            final class HomeViewController: UIViewController {
                let button = UIButton()
                let banner = Banner()
                override func viewDidLoad() {
                    banner.show("Sale")
                    button.setTitle("Pay", for: .normal)
                    button.addTarget(self, action: #selector(pay), for: .touchUpInside)
                    view.addSubview(banner)
                    view.addSubview(button)
                }
                @objc func pay() { present(PayViewController(), animated: true) }
            }
            \(controllers("Pay"))
            """)
        #expect(found == "text Sale, button Pay > PayViewController")
    }

    @Test func aTableIsAskedForItsSectionsAndRows() throws {
        let found = try home(
            """
            \(delegate(launching: "window?.rootViewController = HomeViewController()"))
            final class HomeViewController: UITableViewController {
                override func numberOfSections(in table: UITableView) -> Int { 2 }
                override func tableView(_ table: UITableView, numberOfRowsInSection section: Int) -> Int {
                    section == 0 ? 2 : Store.count()
                }
                override func tableView(_ table: UITableView, titleForHeaderInSection section: Int) -> String? {
                    ["Fixed", "Yours"][section]
                }
                override func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
                    let cell = UITableViewCell()
                    cell.textLabel?.text = path.section == 0 ? ["One", "Two"][path.row] : Store.name(path.row)
                    return cell
                }
            }
            """)
        #expect(found == "list { section Fixed { row One, row Two }, section Yours { row } }")
    }

    @Test func aXIBGoesByItsFramesAndCodeOverrulesItsTexts() throws {
        func label(_ id: String, _ text: String, y: Int) -> String {
            "<label id=\"\(id)\" text=\"\(text)\"><rect key=\"frame\" x=\"0\" y=\"\(y)\"/></label>"
        }
        let xib = """
            <document><objects>
            <placeholder placeholderIdentifier="IBFilesOwner" id="-1" customClass="HomeViewController"><connections>
            <outlet property="name" destination="n" id="1"/><outlet property="hint" destination="h" id="2"/>
            </connections></placeholder>
            <view id="v"><subviews>\(label("h", "Sample", y: 90))\(label("n", "Jo", y: 50))\(label("t", "Hello", y: 10))</subviews></view>
            </objects></document>
            """
        let found = try home(
            """
            \(delegate(launching: "window?.rootViewController = HomeViewController()"))
            final class HomeViewController: UIViewController {
                @IBOutlet var name: UILabel!
                @IBOutlet weak var hint: UILabel!
                override func viewDidLoad() { name.text = Store.name(); hint.text = "Tap to edit" }
            }
            """, beside: ["HomeViewController.xib": xib])
        #expect(found == "text Hello, text, text Tap to edit")
    }
}
