import FlowDescription
import FlowGraph
import FlowSupport

extension Graph {
    /// Resolves the names of a flow into a graph.
    ///
    /// ```swift
    /// let graph = try Graph(shop)
    /// ```
    ///
    /// - Throws: All of the flow's mistakes at once, such as `unknown-target` and `duplicate-name`.
    public init(_ flow: Flow) throws(FlowError) {
        self = try FlowResolver.resolve(flow).inStableOrder()
        // The compiler gives absolute paths, which would tie a graph's JSON to one machine.
        guard flow.place.file.hasPrefix("/") else { return }
        let root: String = FilePath.folder(of: flow.place.file)
        var paths: [String: String] = [:]
        updatePositions { position in
            let path: String = paths[position.file] ?? FilePath.relative(position.file, to: root)
            paths[position.file] = path
            return SourcePosition(file: path, line: position.line, column: position.column)
        }
    }
}
