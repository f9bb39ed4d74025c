import FlowGraph
import FlowSupport
import TestSupport
import Testing

struct RenderCommandTests {
    private let shop = "\(packageRoot)/Samples/Flows/Shop.swift"

    @Test(arguments: [
        ("a.svg", "<svg"), ("a.PNG", "PNG"), ("a.pdf", "%PDF"), ("a.dot", "digraph"), ("a.mmd", "flowchart"),
        ("a.json", "formatVersion"),
    ])
    func theFormatFollowsTheExtension(name: String, mark: String) throws {
        let folder = try TemporaryFolder()
        let result = try flowmap("render", shop, "-o", name, in: folder)
        #expect(result.status == 0 && result.output.isEmpty && result.errors.isEmpty, "\(result.errors)")
        #expect(try FileSystem.read("\(folder.path)/\(name)").offset(of: mark) != nil)
    }

    @Test func depthNeedsANumberAndAViewOfScreens() throws {
        #expect(try flowmap("render", shop, "--depth", "-1").errors.contains("--depth takes a whole number"))
        #expect(
            try flowmap("render", shop, "--depth", "1", "--view", "tree").errors.contains("--depth needs --view map"))
    }

    @Test func hiddenScreensAreLeftOutOfPicturesAndNotOutOfTheGraph() throws {
        let folder = try TemporaryFolder(["hide.json": #"{"hide": ["Filters"]}"#])
        let arguments = ["render", shop, "--config", "hide.json", "--format"]
        #expect(try flowmap(arguments + ["json"], in: folder).output.contains("Filters"))
        let picture = try flowmap(arguments + ["dot"], in: folder).output
        #expect(picture.contains("Category") && !picture.contains("Filters"))
    }

    @Test(arguments: [
        ["--view", "storyboard"], ["--depth", "1"], ["--view", "tree"], ["--view", "ownership"], ["--focus", "Cart"],
        ["--highlight", "Payment"],
        ["--direction", "tb"], ["--theme", "dark"], ["--no-title"],
    ])
    func eachOptionChangesThePicture(option: [String]) throws {
        let (plain, changed) = try (flowmap("render", shop), flowmap(["render", shop] + option))
        #expect(plain.output.contains("</svg>") && changed.output.contains("</svg>") && plain.output != changed.output)
    }

    @Test func aMistypedFocusGetsASuggestion() throws {
        let result = try flowmap("render", shop, "--focus", "Chekout")
        #expect(result.status == 1 && result.errors.contains("did you mean \"Checkout\""), "\(result.errors)")
    }

    @Test(arguments: [(60, false), (61, true)]) func aLargePictureComesWithAHint(count: Int, hasHint: Bool) throws {
        let screens = (0..<count).map { Graph.Screen(id: NodeID("s\($0)"), name: "S\($0)", coordinator: "a") }
        let folder = try TemporaryFolder([
            "a.json": Graph(name: "A", coordinators: [.init(id: "a", name: "A")], screens: screens).json
        ])
        let result = try flowmap("render", "a.json", "--format", "dot", in: folder)
        #expect(
            result.status == 0
                && result.errors.contains("--view tree, --focus COORDINATOR or 'flowmap docs'") == hasHint)
    }

    @Test(arguments: [(400, "", nil), (600, "", "edges"), (400, String(repeating: "x", count: 90), "characters")])
    func mermaidWarnsPastItsLimits(count: Int, padding: String, unit: String?) throws {
        let ids = (0..<count).map { NodeID("s\($0)") }
        let graph = Graph(
            name: "App", coordinators: [.init(id: "c", name: "C")],
            screens: ids.map { .init(id: $0, name: "\($0)\(padding)", coordinator: "c") },
            transitions: zip(ids, ids.dropFirst()).map {
                Transition(from: $0, to: $1, kind: .present, trigger: padding)
            })
        let result = try flowmap(
            "render", "in.json", "--format", "mermaid", in: TemporaryFolder(["in.json": graph.json]))
        #expect(result.status == 0)
        #expect(
            result.errors.matches(of: /(\w+), where Mermaid allows/).map { String($0.1) } == [unit].compactMap(\.self))
    }
}
