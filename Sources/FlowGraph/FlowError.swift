/// Every mistake that keeps an input from becoming a graph.
public struct FlowError: Error, Hashable, CustomStringConvertible {
    public let findings: [Finding]

    public init(_ findings: [Finding]) { self.findings = findings }

    public var description: String { findings.map { $0.text() }.joined(separator: "\n") }
}
