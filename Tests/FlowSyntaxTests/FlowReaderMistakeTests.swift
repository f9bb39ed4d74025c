import FlowGraph
import FlowSyntax
import Testing

struct FlowReaderMistakeTests {
    @Test(arguments: [
        #"for name in ["A"] { Screen(name) }"#, #"if isOn { Screen("A") }"#, #"switch mode { default: Screen("A") }"#,
        "makeScreens()", "names.map { Screen($0) }", #"Screen("A \(1)")"#, #"Screen("A" + "")"#, "Screen(changing)",
        #"Screen(isOn ? "A" : "B")"#, "Screen(Names.a.rawValue)", "#if DEBUG\nScreen(\"A\")\n#endif",
    ])
    func computedCodeStopsTheReader(body: String) throws {
        let found = mistakes(flowFile(body: body + "\nPush(\"A\")", after: "var changing = \"A\""))
        try #require(found.count == 1, "\(found)")
        #expect(found[0].hasPrefix("0.swift:3:") && found[0].contains("library") && found[0].hasSuffix("[computed]"))
    }

    @Test func aParameterIsNotTakenForTheConstantThatItHides() {
        let source =
            "import FlowDescription\nlet name = \"A\"\nfunc make(name: String) -> Flow { Flow(\"T\") { Coordinator(name) } }"
        #expect(mistakes(source).map { $0.hasSuffix("[computed]") } == [true])
    }

    @Test(arguments: [
        (#"Scren("A")"#, #"3:1: error: the DSL has no word 'Scren'; did you mean "Screen"?"#),
        (#"Sheet("A")"#, #"3:1: error: the DSL has no word 'Sheet'; write Present("Name", as: .sheet)"#),
        (#"Alert("A", on: "delete")"#, #"write Present("Name", as: .alert), with Screen("Name", role: .alert)"#),
        ("Back()", "write Pop() after a push, or Dismiss() in a modal"),
        (#"Pop(onn: "a")"#, #"3:5: error: Pop has no argument 'onn:'; did you mean "on:"?"#),
        (#"Pop("A")"#, "this argument of Pop needs a label; it takes on: control: after:"),
        (#"Pop(on: "a", on: "b")"#, "Pop has 'on:' twice"),
        (#"Pop(on: 3)"#, "the DSL takes no numbers"),
        (#"Pop(on: .tap)"#, "'on:' of Pop must be text in quotes"),
        (#"Pop() { Pop() }"#, "Pop takes no such body"),
        (#"Push(on: "a")"#, "Push needs a name in quotes first"),
        (#"Screen(nil)"#, "Screen needs a name in quotes first"),
        (#"Start("Main", as: .modal)"#, "3:19: error: 'as:' of Start must be .root, .push, .tab"),
        (#"Start("Main", releasedOn: [.never])"#, "must be an array of .finish, .back"),
        (#"StrongReference(to: "Main")"#, "'to:' of StrongReference must be .parent"),
        (#"Screen(hmoe)"#, #"cannot find 'hmoe'; did you mean "home"?"#),
        (#"Screen(loop)"#, "'loop' is defined in terms of itself"),
        (#"Screen(Circle.self)"#, "a circle of typealiases"),
        ("home", "expected a word of the DSL here"),
        (#"Coordinator("Child")"#, "a Coordinator belongs directly inside the Flow"),
        (#"Screen("A") { Screen("B") }"#, "3:15: error: a Screen belongs directly inside a Coordinator"),
        (#"Screen("A""#, "3:11: error: expected ')' [syntax]"),
        (#"Screen("A)"#, "[syntax]"),
        (#"Screen("A") {"#, "2:25: error: this '{' is never closed"),
        (#"Screen("\q")"#, "[syntax]"),
    ])
    func aMistakeIsNamed(body: String, message: String) {
        let found = mistakes(
            flowFile(body: body, after: "let home = \"Home\"\nlet loop = loop\ntypealias Circle = [Circle]"))
        #expect(found.count == 1 && found[0].contains(message), "\(found)")
    }

    @Test func mistakesOfReadingAndResolvingComeTogether() {
        let found = mistakes(flowFile(body: "Screen(\"Home\") { Push(\"Hmoe\") }\nScreen(\"Home\", role: .big)"))
        #expect(
            found.first
                == #"0.swift:3:18: error: "Main" has no screen named "Hmoe"; did you mean "Home"? [unknown-target]"#)
        #expect(
            found.compactMap { $0.firstMatch(of: /\[(.*)\]$/)?.1 } == [
                "unknown-target", "duplicate-name", "invalid-argument",
            ])
    }

    @Test(arguments: [
        (#"Sheet("A")"#, "unknown-word"), ("Back()", "unknown-word"), ("Dismis()", "unknown-word"),
        ("Pop(on: 3)", "invalid-argument"), ("Pop(on: missing)", "unknown-constant"), (#"Push("A \(1)")"#, "computed"),
        ("Pop() {}", "invalid-argument"),
    ])
    func aMistakeInAMoveHidesNoOther(move: String, rule: String) {
        let found = mistakes(flowFile(body: "Screen(\"Home\") {\n\(move)\nPush(\"Hmoe\")\n}"))
        #expect(
            found.compactMap { $0.firstMatch(of: /\[([\w-]*)\]$/)?.1 } == [rule[...], "unknown-target"], "\(found)")
    }

    @Test func aMisspeltWordIsReadOnAsTheOneThatWasMeant() {
        let found = mistakes(flowFile(body: "Push(\"Home\")\nScren(\"Home\") {\nBack()\nPush(\"Gone\")\n}"))
        #expect(found.map { $0.prefix(9) } == ["0.swift:4", "0.swift:5", "0.swift:6"], "\(found)")
    }

    @Test func anotherEncodingIsRefusedWithItsLine() {
        let error = #expect(throws: FlowError.self) {
            try read([FlowFile(path: "a", bytes: Array("\n// Caf".utf8) + [0xE9, 0x0A])])
        }
        #expect(error?.description == "a:2:7: error: the file is not UTF-8; save it as UTF-8 [encoding]")
    }

    @Test func aFileOverTheLimitIsRefused() {
        #expect(
            mistakes(flowFile(body: String(repeating: " ", count: FlowFile.sizeLimit))).first?.contains("up to 4 MB")
                == true)
    }

    @Test(arguments: ["(", "[", "{", "Screen(\"A\") {", "#if A\n", "\"\\("]) func deepBracketsAreRefused(
        bracket: String
    ) {
        #expect(
            mistakes(flowFile(body: String(repeating: bracket, count: 20_000))).contains {
                $0.contains("limit of 100 levels")
            })
    }

    @Test(arguments: ["a<", "A<B, ", "if ", "A ->\n", "a ? b : ", "try\n", "if a {}\nelse ", "a.b()."])
    func aStatementThatWouldOverflowTheParserIsRefused(link: String) {
        let found = mistakes(flowFile(body: "let x: " + String(repeating: link, count: 50_000)))
        #expect(found.count == 1 && found[0].contains("limit of 4000 tokens"))
    }

    @Test(arguments: [("[", 40), ("[(", 30), ("a<", 1900)])
    func codeThatWouldHangTheParserIsRefused(piece: String, count: Int) {
        #expect(
            mistakes(flowFile(body: String(repeating: piece, count: count))).map { $0.hasSuffix("[too-deep]") } == [
                true
            ])
    }

    @Test func longButFlatCodeIsRead() {
        let other = [
            "let table = [" + String(repeating: "\"a(\": -1, ", count: 3000) + "]",
            "func f() {\n" + String(repeating: "if a < b { c = \"\\(d) [\" /* ( */ + #\"\\(\"# } // {\n", count: 1500)
                + "}",
        ]
        #expect(mistakes(flowFile(body: "", after: other.joined(separator: "\n"))) == [])
    }

    @Test func aLongChainOfConstantsIsRefused() {
        let chain = (0..<1000).map { "let name\($0) = name\($0 + 1)" }.joined(separator: "\n")
        #expect(mistakes(flowFile(body: "Screen(name0)", after: chain)).map { $0.hasSuffix("[too-deep]") } == [true])
    }

    @Test func longTextThatIsUsedOftenIsRefused() {
        let constant = "let long = \"\(String(repeating: "x", count: 200_000))\""
        let found = mistakes(flowFile(body: String(repeating: "Pop(on: long)\n", count: 400), after: constant))
        #expect(found.map { $0.hasSuffix("[too-large]") } == [true])
    }

    @Test func constantsThatDoubleAreRefused() {
        let chain =
            (0..<60).map { "let moves\($0) = [moves\($0 + 1), moves\($0 + 1)]\n" }.joined() + "let moves60 = Pop()"
        #expect(mistakes(flowFile(body: "moves0", after: chain)).map { $0.hasSuffix("[too-large]") } == [true])
    }
}
