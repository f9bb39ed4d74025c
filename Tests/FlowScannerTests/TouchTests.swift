import FlowAnalysis
import FlowGraph
import Testing

/// What a tester is told to do, where a control's text is not the whole of it.
struct TouchTests {
    private func steps(_ source: String) throws -> [String] {
        let topology = Topology(try scan(source))
        let way = Journeys(topology).directions(to: try topology.node(named: "Detail")).first
        return way?.steps.dropFirst().map(\.instruction) ?? []
    }

    @Test(arguments: [
        (#"Button { open() } label: { Image(systemName: "gear") }"#, #"tap the "gear" icon"#),
        (#"Menu("Sort") { Button("By date") { open() } }"#, "open the Sort menu, then tap By date"),
        (#"Text("A").contextMenu { Button("Pin") { open() } }"#, "press and hold an item, then tap Pin"),
        (#"Text("A").swipeActions { Button("Edit") { open() } }"#, "swipe a row, then tap Edit"),
        (#"Button(name.isEmpty ? "Leave" : "Join") { open() }"#, "tap Leave or Join"),
        (#"if name.isEmpty { Button("Add") { open() } }"#, "tap Add, if name.isEmpty"),
        (#"Section("Name") { NavigationLink(name) { DetailView() } }"#, "tap a row under Name"),
        (#"NavigationLink(isActive: $isOn, destination: { DetailView() }, label: { Text("More") })"#, "tap More"),
    ])
    func inSwiftUI(control: String, instruction: String) throws {
        let source = """
            \(app())
            struct HomeView: View {
                @AppStorage("name") var name: String
                @State var isShowing = false
                @State var isOn = false
                func open() { isShowing = true }
                var body: some View {
                    NavigationStack { List { Text("Hello"); \(control) } }\(control.contains("open()") ? ".sheet(isPresented: $isShowing) { DetailView() }" : "")
                }
            }
            \(views("Detail"))
            """
        #expect(try steps(source) == ["On Home, \(instruction)"])
    }

    @Test(arguments: [
        (
            #"navigationItem.rightBarButtonItem = UIBarButtonItem(image: UIImage(systemName: "star"), style: .plain, target: self, action: #selector(open))"#,
            #"tap the "star" icon"#
        ),
        (
            #"navigationItem.rightBarButtonItem = UIBarButtonItem(title: "Tools", menu: UIMenu(children: [UIAction(title: "Audit") { _ in self.show() }]))"#,
            "open the Tools menu, then tap Audit"
        ),
        (
            #"navigationItem.rightBarButtonItem = UIBarButtonItem(title: "Leave", style: .plain, target: self, action: #selector(ask))"#,
            "tap Leave, then tap Yes"
        ),
    ])
    func inUIKit(setUp: String, instruction: String) throws {
        let ask = """
            @objc func ask() {
                let alert = UIAlertController(title: "Sure?", message: nil, preferredStyle: .alert)
                alert.addAction(UIAlertAction(title: "Yes", style: .default) { _ in self.show() })
                present(alert, animated: true)
            }
            """
        let source = """
            \(delegate(launching: "window?.rootViewController = \(stack(of: "Home"))"))
            final class HomeViewController: UIViewController {
                override func viewDidLoad() { \(setUp) }
                \(setUp.contains("(open)") ? "@objc func open() { show() }" : setUp.contains("(ask)") ? ask : "")
                private func show() { present(DetailViewController(), animated: true) }
            }
            \(controllers("Detail"))
            """
        #expect(try steps(source) == ["On Home, \(instruction)"])
    }

    @Test func aRowIsARowWhateverItsCoordinatorCallsTheTap() throws {
        let source = """
            \(delegate(launching: "main.start(); window?.rootViewController = main.nav", "let main = MainCoordinator()"))
            \(mainCoordinator)
                func start() { let home = HomeViewController(); home.coordinator = self; nav.viewControllers = [home] }
                func showAccount() { nav.pushViewController(DetailViewController(), animated: true) }
            }
            final class HomeViewController: UITableViewController {
                weak var coordinator: MainCoordinator?
                override func tableView(_ table: UITableView, didSelectRowAt path: IndexPath) { coordinator?.showAccount() }
            }
            \(controllers("Detail"))
            """
        #expect(try steps(source) == ["On Home, tap a row (show account)"])
    }
}
