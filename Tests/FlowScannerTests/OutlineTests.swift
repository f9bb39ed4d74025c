import Testing

@testable import FlowScanner

struct OutlineTests {
    private static let filler = String(repeating: "        work()\n", count: 12)

    private func emptiedLines(_ source: String) -> [Int] { Outline(Array(source.utf8)).bodies.keys.sorted() }

    @Test(arguments: ["\n", "\r\n", "\r"])
    func longBodiesAreEmptiedAndLinesKeepTheirNumbers(ending: String) {
        let source = """
            class A {
                private func long() {
            \(Self.filler)    }
                func short() {
                    work()
                }
                init(
                    name: String
                ) {
            \(Self.filler)#if DEBUG
            #endif
                }
                var last = 0
            }
            """.replacing("\n", with: ending)
        #expect(emptiedLines(source) == [2, 21])
        let type = Lowering.facts(ofFile: Array(source.utf8)).types.first
        #expect(type?.functions.map(\.line) == [2, 16, 19] && type?.properties.map(\.line) == [37])
        #expect(type?.functions.map(\.code.isDeferred) == [true, false, true])
    }

    @Test(arguments: [
        "class A {\n/*\n    func old() {\n\(filler)    }\n*/\n    func f() {\n\(filler)    }\n    func g() {}\n}",
        "class A {\n    func f(done: () -> Void = {\n\(filler)    }\n    ) {\n\(filler)    }\n    func g() {}\n}",
    ])
    func aWrongGuessMeansParsingTheWholeFile(source: String) {
        #expect(!emptiedLines(source).isEmpty)
        let facts = Lowering.facts(ofFile: Array(source.utf8))
        #expect(facts.flaws == Flaws() && facts.types.first?.functions.map(\.name) == ["f", "g"])
        #expect((facts.types.first?.functions.first?.body.count ?? 0) >= 12)
    }

    @Test(arguments: [
        "struct Shot: PreviewProvider {\n    static var previews: some View {\n\(filler)    }\n}",
        "#Preview {\n    func sample() {\n\(filler)    }\n}",
        "#if os(macOS)\nfunc desktop() {\n\(filler)}\n#endif",
    ])
    func aBodyInCodeThatIsLeftOutIsNoWrongGuess(rest: String) {
        let source = "class A {\n    func f() {\n\(Self.filler)    }\n}\n" + rest
        #expect(emptiedLines(source).count == 2)
        let facts = Lowering.facts(ofFile: Array(source.utf8))
        #expect((facts.types.flatMap(\.functions) + facts.functions).map(\.code.isDeferred) == [true])
    }

    @Test func nestedTypesAreNamedFromTheBracesAlone() {
        let source = """
            struct A {
                enum B { struct C {} }
                func f() { struct Local {} }
                typealias D = Int
            }
            extension A.B {
                class E {}
            }
            """
        let names = WordIndex(Array(source.utf8)).headings.map(\.qualifiedName)
        #expect(names == ["A", "A.B", "A.B.C", nil, "A.D", "A.B", "A.B.E"])
        let deep = WordIndex(Array(String(repeating: " struct Inner {\n", count: 5000).utf8)).headings
        #expect(deep.count == 5000 && deep.count { $0.qualifiedName != nil } < 50)
    }

    @Test func soAreGettersAndInitialValuesButNoAccessors() {
        let source = """
            class A {
                var computed: Int {
            \(Self.filler)    }
                private lazy var made: Int = {
            \(Self.filler)    }()
                var observed: Int {
                    // Why.
                    didSet {
            \(Self.filler)        }
                }
            }
            """
        #expect(emptiedLines(source) == [2, 16])
        let properties = Lowering.facts(ofFile: Array(source.utf8)).types.first?.properties ?? []
        #expect(properties.map { $0.getter?.code.isDeferred } == [true, nil, nil])
        #expect(properties.map(\.setters.count) == [0, 0, 1])
    }

}

extension Function.Body {
    fileprivate var isDeferred: Bool { if case .deferred = self { true } else { false } }
}
