import FlowAnalysis
import FlowGraph
import FlowRendering
import FlowSupport

struct DiffCommand: Command {
    private enum Format: String, CaseIterable {
        case markdown, json, svg, png, mermaid
    }

    private static let base: Option = Option(
        "base", value: "GITREF", help: "Compare INPUT with itself at this revision, without touching the work tree.")
    private static let format: Option = Option("format", of: Format.self, help: "Markdown by default.")
    private static let direction: Option = Option(
        "direction", of: Diagram.Direction.self, help: "Of a picture; lr by default.")

    static let usage: Usage = Usage(
        name: "diff", summary: "Show what changed in the navigation.", operands: "(OLD NEW | --base GITREF INPUT...)",
        discussion: "OLD and NEW are any two inputs. " + InputLoader.gateDiscussion,
        options: [base, .output, .force, format, direction, .theme] + InputLoader.options,
        examples: [
            "flowmap diff Old.swift New.swift", "flowmap diff --base origin/main MyApp/ -o changes.md",
            "flowmap diff before.json MyApp/ -o changes.png",
        ])

    func run(_ arguments: Arguments) throws {
        let format: Format = try arguments.format(Self.format) ?? .markdown
        let output = try Output(arguments)
        var comment = try compare(arguments, output: output)
        let diff = comment.diff
        switch format {
        case .markdown:
            let picture = Diagram(changesOf: diff)
            comment.picture = picture.isEmpty ? nil : picture.mermaid(theme: arguments.theme)
            try output.write(comment.text)
        case .mermaid: try output.write(Diagram(changesOf: diff).mermaid(theme: arguments.theme))
        case .json: try output.write(diff.json)
        case .svg, .png:
            let picture = try Diagram(diff: diff, direction: arguments.choice(Self.direction) ?? .leftToRight)
                .render(
                    format == .svg ? .svg : .png, theme: arguments.theme,
                    engine: .contained)
            try output.write(picture, isBinary: format == .png)
        }
    }

    private func compare(_ arguments: Arguments, output: Output) throws -> ChangeComment {
        var loader = InputLoader(arguments)
        loader.preference = .app
        if let revision = arguments[Self.base] {
            let new = try loader.load()
            try output.protect(new)
            return try loader.withInput(at: revision, of: new) { old, cautions in
                cautions.forEach(Console.warning)
                var comment = try compare(old, with: new)
                comment.cautions = cautions
                return comment
            }
        }
        guard !arguments.has(InputLoader.source) else { throw CommandError.usage("--source needs --base here") }
        guard arguments.operands.count == 2 else {
            throw CommandError.usage("name two inputs, OLD and NEW, or use --base GITREF")
        }
        let inputs = try arguments.operands.map { try loader.load(paths: [$0]) }
        for input in inputs { try output.protect(input) }
        return try compare(inputs[0], with: inputs[1])
    }

    private func compare(_ old: Input?, with new: Input) throws -> ChangeComment {
        func side(_ input: Input) throws -> ChangeReview.Side {
            (input.graph, try input.findings(in: Topology(input.graph)))
        }
        let before: ChangeReview.Side = try old.map(side) ?? (Graph(name: new.graph.name), [])
        var comment = ChangeComment(GraphDiff(old: before.graph, new: new.graph))
        comment.review = ChangeReview(old: before, new: try side(new)) { old?.contents(of: $0) != new.contents(of: $0) }
        if let old, old.kind == .scan, new.kind == .scan {
            let topology = Topology(new.graph)
            let changed = AffectedScreens.files(of: topology).filter { old.contents(of: $0) != new.contents(of: $0) }
            comment.affected = AffectedScreens(by: changed, in: topology)
        }
        return comment
    }
}
