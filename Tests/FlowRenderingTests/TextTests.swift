import FlowDescription
import GraphvizKit
import TestSupport
import Testing

@testable import FlowRendering

struct TextTests {
    static let texts: [String] = {
        var generator = SeededGenerator(seed: 1)
        let pieces =
            awkwardTexts + ["direction TB", "\\\"", "fa:fa-car", "$$x$$", "**b**", "\u{0}", "\u{FFFE}", "ﬂ°", "\r\n"]
        return pieces + (0..<60).map { _ in pieces.shuffled(using: &generator).prefix(3).joined() }
    }()

    /// The text in every place that a user's text can go.
    private func diagram(_ text: String) throws -> Diagram {
        try Diagram(
            Graph(
                name: text, coordinators: [Graph.Coordinator(id: "c", name: text)],
                screens: [
                    Graph.Screen(id: "a", name: text, coordinator: "c"),
                    Graph.Screen(id: "b", name: "B", coordinator: "c"),
                ],
                transitions: [Transition(from: "a", to: "b", kind: .push, trigger: text)],
                deepLinks: [Graph.DeepLink(pattern: text, to: "b")]))
    }

    @Test func anyTextComesBackFromTheSVG() throws {
        for text in Self.texts {
            // XML has no way to hold these.
            let expected = text.unicodeScalars.map { [0, 1, 0xFFFE].contains($0.value) ? "\u{FFFD}" : $0 }
            let svg = try diagram(text).parsed()
            let drawn = [
                svg.all("header")[0], svg.all("cluster")[0], svg.all("screen")[0], svg.all("push")[0],
                svg.all("node", "link")[0],
            ]
            for found in drawn.map(\.texts.first) + [svg.root.tooltip, svg.all("screen")[0].tooltip] {
                #expect(found.map { Array($0.unicodeScalars) } == expected)
            }
            #expect(
                Set(svg.elements.map(\.name)).isSubset(of: [
                    "svg", "title", "desc", "rect", "g", "path", "text", "tspan",
                ]))
        }
    }

    @Test func aControlTakesTheTriggersPlaceAndStaysText() throws {
        let diagram = try Diagram(
            Flow("App") {
                Coordinator("App") {
                    Screen("Home", title: "</title>") { Push("Cart", on: "didTap", control: "<b>&", passing: "id") }
                    Screen("Cart")
                }
            })
        let svg = try diagram.parsed()
        #expect(svg.all("push")[0].texts == ["“<b>&” (id)"])
        #expect(svg.all("push")[0].tooltip == "Home → Cart: push, on tapping “<b>&”, trigger didTap, passing id")
        #expect(svg.all("screen")[0].tooltip == "Home\nTitle: </title>")
        #expect(diagram.mermaid().contains("“#60;b#62;#38;”"))
        #expect(diagram.dot(theme: .light).contains("“&lt;b&gt;&amp;”"))
    }

    @Test func anyTextIsInertInMermaid() throws {
        func skeleton(_ text: String) throws -> String {
            let words = #"(?:[A-Za-z0-9 ,/?]|[^\x00-\x7F]|#\d+;|<br>)+"#
            let labels = try Regex("\"\(words)\"|acc(?:Title|Descr): \(words)").matchingSemantics(.unicodeScalar)
            return try String(diagram(text).mermaid().unicodeScalars.map(Character.init)).replacing(labels, with: "_")
        }
        let plain = try skeleton("x")
        for text in Self.texts {
            #expect(try skeleton(text) == plain)
            #expect(try !diagram(text).mermaid().contains("direction "))
        }
    }

    @Test func anyTextIsALabelInDOT() throws {
        for text in Self.texts + [String(repeating: "\\", count: 40_000)] {
            let bytes = try Graphviz.run(GraphvizJob(.geometry, dot: diagram(text).dot())).get()
            let geometry = try #require(GraphGeometry(bytes: bytes))
            #expect([geometry.nodeCenters.count, geometry.edges.count] == [3, 2])
        }
    }

    @Test func backslashesDoNotEndTheDrawingOfAPNG() throws {
        func png(ending: String) throws -> [UInt8] {
            var canvas = Canvas(size: Point(x: 200, y: 40), background: "#FFFFFF")
            for (line, text) in [#"\ \\ \" \N \"#, ending].enumerated() {
                let place = Point(x: 2, y: 15 + 15 * Double(line))
                canvas.text(text, at: place, alignment: .leading, font: "Arial", size: 11, color: "#000000")
            }
            return try Graphviz.run(canvas.job(.png, scale: 1)).get()
        }
        #expect(try png(ending: "one") != png(ending: "two"))
    }

    @Test(arguments: [
        ("Short", ["Short"]), ("Choose a delivery address", ["Choose a", "delivery", "address"]),
        ("AccountDeletionView", ["Account", "DeletionView"]), ("a\nb", ["a", "b"]),
        ("All Repositories", ["All", "Repositories"]),
        (String(repeating: "W", count: 9999), ["WWWWWW", "WWWWWW", "WWWWWW", "WWWWWW…"]),
    ]) func longNamesWrap(text: String, lines: [String]) {
        #expect(TextBlock(text, font: .body, maximumWidth: 80).visibleLines == lines)
    }
}
