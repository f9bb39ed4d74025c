import FlowGraph
import Testing

/// A literal that code compares with, or passes on, may be a secret, and the graph is published.
struct PrivacyTests {
    private func scanTap(_ action: String, _ declarations: String = "") throws -> Graph {
        try scan(
            """
            \(delegate(launching: "window?.rootViewController = \(stack(of: "Home"))"))
            final class HomeViewController: UIViewController {
                var word: String, pin: Int
                @objc func tap() { \(action) }
                func a() { show(AViewController(), sender: nil) }
                func b() { show(BViewController(), sender: nil) }
            }
            final class AViewController: UIViewController { init(key: String = "") {} }
            \(controllers("B"))
            \(declarations)
            """)
    }

    @Test(arguments: [
        (#"if word == "s3cret" { a() } else { b() }"#, #"word == "…""#),
        (##"if word == #"s3cret"# { a() } else { b() }"##, #"word == "…""#),
        (#"if word == "s3cret\(pin == 1 ? "s3cret" : word)" { a() } else { b() }"#, #"word == "…""#),
        (#"switch word { case "s3cret": a()\#u{A}default: b() }"#, #"word == "…""#),
        (#"word.hasPrefix("s3cret") ? a() : b()"#, #"word.hasPrefix("…")"#),
        (#"guard word.contains(/s3cret/) else { return b() }; a()"#, "word.contains(/…/)"),
        ("if pin == 73196 { a() } else { b() }", "pin == …"),
        (#"if word == "" && pin < 10 { a() } else { b() }"#, #"word == "" && pin < 10"#),
    ])
    func aConditionKeepsNoLiteral(action: String, condition: String) throws {
        let graph = try scanTap(action)
        #expect(graph.ways(\.condition).contains("Home push A: \(condition)"))
        #expect(!"\(graph)".contains("s3cret") && !"\(graph)".contains("73196"))
    }

    @Test(arguments: [
        #"show(AViewController(key: "s3cret"), sender: nil)"#,
        #"vault.addListener("s3cret") { self.a() }"#,
        #"client = Client("s3cret") { self.a() }"#,
        #"client.connect("redis://me:s3cret@example.com") { self.a() }"#,
    ])
    func passedDataStaysOut(action: String) throws {
        let graph = try scanTap(action)
        #expect(graph.screens.contains { $0.name == "A" })
        #expect(!"\(graph)".contains("s3cret"))
    }

    @Test(arguments: [
        (
            #"client = Client(word: "Swordfish") { self.a() }"#,
            "struct Client { let word: String; let done: () -> Void }"
        ),
        (
            #"client = Client(word: "Swordfish") { self.a() }"#,
            """
            struct Client { let word: String; let done: () -> Void; func log() { Keychain.save(value: word) } }
            struct Badge: View { let value: String; var body: some View { Text(value) } }
            """
        ),
        (
            #"Vault().watch("Swordfish") { self.a() }"#,
            "final class Vault { var run: (() -> Void)?; func watch(_ word: String, _ new: @escaping () -> Void) { run = new } }"
        ),
        (
            #"view.addSubview(Pad(word: "Swordfish") { self.a() })"#,
            "final class Pad: UIView { init(word: String, run: @escaping () -> Void) { super.init(frame: .zero) } }"
        ),
        (
            #"let pad = Pad(); pad.word = "Swordfish"; pad.run = { self.a() }"#,
            "final class Pad: UIView { var word: String?; var run: (() -> Void)? }"
        ),
    ])
    func aTextBesideAClosureIsNoTitleUnlessTheAppShowsIt(action: String, declaration: String) throws {
        let graph = try scanTap(action, declaration)
        #expect(graph.screens.contains { $0.name == "A" })
        #expect(!"\(graph)".contains("Swordfish"))
    }
}
