import FlowGraph

/// A finding for a script. Every key is always there, so that scripts need not ask; an unknown position is `null`.
struct JSONFinding: Encodable {
    private struct Statement: Encodable {
        let message: String
        let source: SourcePosition?

        func encode(to encoder: any Encoder) throws {
            var container = encoder.container(keyedBy: Key.self)
            try container.encode(message, forKey: .message)
            try container.encode(source?.file, forKey: .file)
            try container.encode(source?.line, forKey: .line)
            try container.encode(source?.column, forKey: .column)
        }
    }

    private enum Key: CodingKey {
        case rule, severity, message, file, line, column, notes
    }

    let finding: Finding

    func encode(to encoder: any Encoder) throws {
        try Statement(message: finding.message, source: finding.source).encode(to: encoder)
        var container = encoder.container(keyedBy: Key.self)
        try container.encode(finding.rule, forKey: .rule)
        try container.encode(finding.severity.rawValue, forKey: .severity)
        try container.encode(finding.notes.map { Statement(message: $0.message, source: $0.source) }, forKey: .notes)
    }
}
