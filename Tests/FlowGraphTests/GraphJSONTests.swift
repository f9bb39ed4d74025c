import FlowGraph
import TestSupport
import Testing

struct GraphJSONTests {
    private static let small = """
        {
          "formatVersion": 1,
          "name": "Shop app",
          "roots": [{"to": "c", "kind": "root"}],
          "coordinators": [{"id": "c", "name": "Shop", "type": "ShopCoordinator"}, {"id": "d", "name": "Help"}],
          "screens": [
            {"id": "a", "name": "Home", "coordinator": "c", "role": "page"},
            {"id": "b", "name": "List", "coordinator": "c", "role": "page"}
          ],
          "transitions": [
            {"from": "a", "to": "b", "kind": "push", "origin": "screen", "source": {"file": "A.swift", "line": 9}}
          ],
          "deepLinks": [{"pattern": "shop://list", "to": "b"}]
        }
        """

    private func mistakes(_ text: String) -> String? {
        do {
            _ = try Graph(json: Array(text.utf8), file: "g.json")
            return nil
        } catch {
            return error.description
        }
    }

    @Test func anyGraphReadsBackEqual() throws {
        for seed in 0..<200 {
            let graph = Graph.random(seed: seed)
            #expect(graph.defects == [], "seed \(seed)")
            #expect(try Graph(json: Array(graph.json.utf8)) == graph, "seed \(seed)")
        }
    }

    @Test func keysAreThoseOfTheContract() throws {
        let written = try JSONValue(parsing: Array(Graph(json: Array(Self.small.utf8)).json.utf8))
        let original = try #require(try JSONValue(parsing: Array(Self.small.utf8)).object)
        for (key, value) in original { #expect(written[key] == value, "\(key)") }
    }

    @Test func versionTwoIsOnlyForAMoveIntoTheImpliedCoordinator() throws {
        var graph = try Graph(json: Array(Self.small.utf8))
        graph.coordinators[1].implied = true
        #expect(try JSONValue(parsing: Array(graph.json.utf8))["formatVersion"] == .int(1))
        graph.screens[1].coordinator = "d"
        #expect(try JSONValue(parsing: Array(graph.json.utf8))["formatVersion"] == .int(2))
        #expect(try Graph(json: Array(graph.json.utf8)) == graph)
    }

    @Test func theFirstCoordinatorIsTheRootWhereNoneIsGiven() throws {
        let text = Self.small.replacing(
            #""roots": [{"to": "c", "kind": "root"}],"#, with: #""later": {"a": [1.5, null]},"#)
        #expect(try Graph(json: Array(text.utf8)).roots == [Graph.Root(to: "c")])
    }

    @Test(arguments: [
        (
            #""formatVersion": 1"#, #""formatVersion": 3"#,
            "is 3, but this version of Flowmap reads 1 to 2; update Flowmap"
        ),
        (#""formatVersion": 1,"#, "", #""formatVersion" is missing"#),
        (
            #""to": "b", "kind""#, #""to": "x", "kind""#,
            #"g.json:1:1: error: transitions[0]: "to" is "x", but nothing has that id"#
        ),
        (#""to": "b", "kind""#, #""kind""#, #"a push needs a "to""#),
        (#""kind": "push""#, #""kind": "pop""#, #"a pop has no "to""#),
        (#""kind": "push""#, #""kind": "fly""#, #""transitions[0].kind" is "fly", which is not one of root, push"#),
        (#""kind": "push""#, #""kind": "push", "style": "sheet""#, #"only a present has a "style""#),
        (#""kind": "push""#, #""kind": "push", "sender": "b""#, #"only a coordinator's own move has a "sender""#),
        (#""kind": "push""#, #""kind": "push", "lands": "b""#, #"only a way to a coordinator has a "lands""#),
        (#""to": "b", "kind""#, #""to": "d", "lands": "c", "kind""#, #""lands" must be a screen"#),
        (#""origin": "screen""#, #""origin": "entry""#, #""from" must be a coordinator, but "a" is a screen"#),
        (#""List", "coordinator": "c""#, #""List", "coordinator": "d""#, "is a screen of another coordinator"),
        (
            #""List", "coordinator": "c""#, #""List", "coordinator": "z""#,
            #"screens[1]: "coordinator" is "z", but nothing"#
        ),
        (#""transitions""#, #""transitons""#, #"is not a known key; did you mean "transitions"?"#),
        (#""id": "d""#, #""id": "a""#, #"the id "a" is used twice"#),
        (#""name": "List""#, #""name": "Home""#, #"the name "Home" is used twice"#),
        (#""name": "List""#, #""name": 7"#, #""screens[1].name" must be a string"#),
        (#""kind": "push""#, #""kind": "push", "guessed": "yes""#, #""transitions[0].guessed" must be true or false"#),
        (#""name": "List""#, #""name": "List", "files": "A.swift""#, #""screens[1].files" must be an array"#),
        (#""name": "List""#, #""name": "List", "elements": [{}]"#, #""screens[1].elements[0].kind" is missing"#),
        (
            #""name": "List""#, #""name": "List", "elements": [{"kind": "knob"}]"#,
            #""screens[1].elements[0].kind" is "knob", which is not one of bar, section, row"#
        ),
        (#""line": 9"#, #""line": 9223372036854775807"#, "is out of range"),
        (#"{"to": "c", "kind": "root"}"#, #"{"to": "a", "kind": "root"}"#, #"roots[0]: "to" must be a coordinator"#),
        (#"list", "to": "b""#, #"list", "to": "gone""#, #"deepLinks[0]: "to" is "gone""#),
    ])
    func aFaultIsNamed(old: String, new: String, message: String) throws {
        let found = try #require(mistakes(Self.small.replacing(old, with: new)))
        #expect(found.contains(message), "\(found)")
    }

    @Test func whatAScanAddsHasItsKeysAndNeedsNoNewVersion() throws {
        var graph = try Graph(json: Array(Self.small.utf8))
        (graph.transitions[0].guessed, graph.deepLinks[0].guessed) = (true, true)
        graph.screens[0].declaration = SourcePosition(file: "Home.swift", line: 3)
        graph.screens[0].files = ["Home.swift"]
        graph.screens[0].elements = [Graph.Element(.list, elements: [Graph.Element(.row, text: "Cart")])]
        let written = graph.json.filter { !$0.isWhitespace }
        for piece in [
            #""formatVersion":1"#, #"{"from":"a","guessed":true,"#, #"{"guessed":true,"pattern""#,
            #""declaration":{"file":"Home.swift","line":3}"#, #""files":["Home.swift"]"#,
            #""elements":[{"elements":[{"kind":"row","text":"Cart"}],"kind":"list"}]"#,
        ] {
            #expect(written.contains(piece))
        }
    }

    @Test func elementsNestUpToALimit() throws {
        func json(levels: Int) throws -> String {
            var graph = try Graph(json: Array(Self.small.utf8))
            for _ in 0..<levels {
                graph.screens[0].elements = [Graph.Element(.section, elements: graph.screens[0].elements)]
            }
            return graph.json
        }
        #expect(try mistakes(json(levels: 32)) == nil)
        let message = try #require(mistakes(json(levels: 33)))
        #expect(message.contains(#""screens[0].elements" is nested deeper than the limit of 32 levels"#))
    }

    @Test func allDanglingIDsComeAtOnce() throws {
        #expect(mistakes(Self.small.replacing(#""id": "b""#, with: #""id": "x""#))?.split(separator: "\n").count == 2)
    }

    @Test func aFileCutOffAnywhereSaysSo() {
        for length in 1..<Self.small.count {
            #expect(mistakes(String(Self.small.prefix(length)))?.contains("cut off") == true, "\(length) characters")
        }
    }
}
