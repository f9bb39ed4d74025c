import FlowGraph
import FlowSupport

extension Directions {
    /// As a flow for Maestro. What it has no command for is a comment that begins with `GAP`.
    package func maestroFlow(in topology: Topology) -> String {
        let opening = origin.map { [Self.gap("begin on \(topology.name(of: $0))")] } ?? []
        let body = steps.flatMap { step -> [String] in
            let remark = "# \(step.instruction) → \(topology.name(of: step.node))".marked(asGuess: step.guessed)
            let title = topology.screen(step.node)?.title.map { "- assertVisible: \(Self.selector($0))" }
            return [remark.onOneLine] + step.actions.map(Self.command) + [title].compactMap(\.self)
        }
        return (["appId: ${APP_ID}", "---"] + opening + body).joined(separator: "\n") + "\n"
    }

    private static func command(_ action: Action) -> String {
        switch action {
        case .launch: "- launchApp"
        case .tap(_, let identifier?): "- tapOn:\n    id: \(selector(identifier))"
        case .tap(let text, nil): "- tapOn: \(selector(text ?? ""))"
        case .open(let pattern)
        where pattern.contains("://") && !["/:", "=:", "*", "${"].contains { pattern.contains($0) }:
            "- openLink: \(quoted(pattern))"
        case .open(let pattern): gap("open a link of the form \(pattern)")
        case .other(let words): gap(words)
        }
    }

    private static func gap(_ words: String) -> String { "# GAP: \(words)".onOneLine }

    /// Maestro takes a text for a regular expression, and runs what stands in `${}`.
    private static func selector(_ text: String) -> String {
        quoted(text.map { #"\^$.|?*+()[]{}"#.contains($0) ? "\\\($0)" : String($0) }.joined())
    }

    /// A JSON string is a YAML string.
    private static func quoted(_ text: String) -> String {
        JSON.text(text, .compact).filter { !$0.isNewline }
    }
}
