import FlowGraph

/// A graph, and where it came from.
struct Input: Sendable {
    enum Kind: Sendable {
        case flow, json, scan
    }

    let graph: Graph
    let kind: Kind
    /// The absolute folder that the graph's paths start from.
    let root: String
    /// The flow files or the JSON file, as absolute paths; none for a scan.
    let files: [String]
    /// All else that was read for it: the Swift files beside a flow, or an app's source.
    let otherFiles: [String]
    let configuration: Configuration
}
