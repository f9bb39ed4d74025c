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
    let configuration: Configuration
}
