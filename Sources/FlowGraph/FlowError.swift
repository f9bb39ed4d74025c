/// Every mistake that keeps an input from becoming a graph.
public struct FlowError: Error, Hashable, CustomStringConvertible {
    /// Each mistake, with its place.
    public let findings: [Finding]

    /// An error that reports all of these at once.
    public init(_ findings: [Finding]) { self.findings = findings }

    /// Each finding as `file:line:column: error: text`.
    public var description: String { findings.map { $0.text() }.joined(separator: "\n") }
}
