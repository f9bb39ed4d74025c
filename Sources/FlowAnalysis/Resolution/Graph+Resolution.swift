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
    public init(_ flow: Flow) throws(FlowError) { try self.init(flow, root: FilePath.folder(of: flow.place.file)) }

    /// Absolute paths become relative to `root`, or a graph's JSON would be tied to one machine.
    package init(_ flow: Flow, root: String) throws(FlowError) {
        self = try FlowResolver.resolve(flow).inStableOrder()
        makePathsRelative(to: root)
    }

    mutating func makePathsRelative(to root: String) {
        var paths: [String: String] = [:]
        updatePositions { position in
            guard position.file.hasPrefix("/") else { return position }
            let path = paths[position.file] ?? FilePath.relative(position.file, to: root)
            paths[position.file] = path
            return SourcePosition(file: path, line: position.line, column: position.column)
        }
    }
}
