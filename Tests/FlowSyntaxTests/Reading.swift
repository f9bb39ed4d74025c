import FlowAnalysis
import FlowGraph
import FlowSyntax

/// Reads sources as the files 0.swift, 1.swift and so on.
func read(_ sources: String..., flow name: String? = nil) throws(FlowError) -> Graph {
    try read(sources.enumerated().map { FlowFile(path: "\($0).swift", text: $1) }, flow: name).graph
}

func read(_ files: [FlowFile], flow name: String? = nil) throws(FlowError) -> (graph: Graph, warnings: [Finding]) {
    try FlowReader(files: files).graph(named: name) { flow throws(FlowError) in try Graph(flow) }
}

/// The lines of the error that reading gives; none where it succeeds.
func mistakes(_ source: String, flow name: String? = nil) -> [String] {
    do {
        _ = try read(source, flow: name)
        return []
    } catch {
        return error.description.split(separator: "\n").map(String.init)
    }
}

/// A flow file whose coordinator's body starts on line 3.
func flowFile(body: String, after: String = "") -> String {
    "import FlowDescription\nlet flow = Flow(\"Test\") { Coordinator(\"Main\") {\n\(body)\n} }\n\(after)"
}
