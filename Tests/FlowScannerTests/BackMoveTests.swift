import FlowGraph
import Testing

/// A move back belongs to the screen that it takes away.
struct BackMoveTests {
    private func backMoves(_ source: String) throws -> Set<String> {
        try scan(source).moves.filter { $0.contains(/\b(dismiss|pop|finish)\b/) }
    }

    @Test func anAlertThatClosesItselfClosesNoScreen() throws {
        let moves = try backMoves(
            """
            \(mainCoordinator)
                func start() { nav.viewControllers = [HomeViewController(coordinator: self)] }
                func close() { nav.dismiss(animated: true) }
                func warn() {
                    let alert = UIAlertController(title: "Oh", message: nil, preferredStyle: .alert)
                    alert.addAction(UIAlertAction(title: "OK", style: .default) { _ in alert.dismiss(animated: true) })
                    nav.present(alert, animated: true)
                }
            }
            final class HomeViewController: UIViewController {
                let coordinator: MainCoordinator
                init(coordinator: MainCoordinator) { self.coordinator = coordinator }
                @objc func failed() { coordinator.warn() }
                @objc func done() { coordinator.close() }
            }
            """)
        #expect(moves == ["Main: Home dismiss on close"])
    }

    @Test func aDelegateClosesWhatCallsIt() throws {
        let moves = try backMoves(
            """
            \(mainCoordinator)
                func start() { nav.viewControllers = [HomeViewController()] }
            }
            final class HomeViewController: UIViewController {
                func didCancel(in editor: EditViewController) { dismiss(animated: true) }
                func scanner(_ scanner: VNDocumentCameraViewController, didFail error: Error) { dismiss(animated: true) }
                @objc func done() { dismiss(animated: true) }
            }
            \(controllers("Edit"))
            """)
        #expect(moves == ["Main: Home dismiss on done"])
    }

    @Test func aViewThatClearsItsOwnCoverStays() throws {
        let moves = try backMoves(
            """
            @main struct NoteApp: App { var body: some Scene { WindowGroup { HomeView() } } }
            struct HomeView: View {
                @State var isAsking = false
                var body: some View {
                    Button("Ask") { isAsking = true }
                        .onDisappear { isAsking = false }
                        .sheet(isPresented: $isAsking) { AskView(close: { isAsking = false }) }
                }
            }
            struct AskView: View {
                let close: () -> Void
                var body: some View { Button("Close") { close() } }
            }
            """)
        #expect(Set(moves.map { $0.prefix(20) }) == ["Screens: Ask dismiss"])
    }
}
