import FlowAnalysis
import FlowGraph

/// A graph, and where it came from.
struct Input: Sendable {
    enum Kind: Sendable {
        case flow, json, scan
    }

    var graph: Graph
    let kind: Kind
    /// The absolute folder of the input.
    let root: String
    /// Where the graph's paths start from, if that is not `root`.
    var sourceFolder: String?
    /// The flow files or the JSON file, as absolute paths; none for a scan.
    let files: [String]
    /// All else that was read for it: the Swift files beside a flow, or an app's source and resources.
    let otherFiles: [String]
    let configuration: Configuration
    /// For each of a scan's transitions, the calls that lead to it.
    var calls: [[Finding.Note]] = []

    var sourceRoot: String { sourceFolder ?? root }

    /// Takes out what the configuration keeps from pictures and docs.
    mutating func hideScreens() {
        let rest = HiddenScreens(configuration.hide, in: graph, calls: calls)
        rest.warnings.forEach(Console.warning)
        (graph, calls) = (rest.graph, rest.calls)
    }
}
