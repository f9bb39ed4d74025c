/// Something wrong with a flow or its source, with the proof as notes.
public struct Finding: Hashable, Sendable {
    /// How much a finding matters.
    public enum Severity: String, CaseIterable, Sendable {
        case note, warning, error
    }

    /// One step of a proof.
    public struct Note: Hashable, Sendable {
        public var message: String
        public var source: SourcePosition?

        public init(message: String, source: SourcePosition? = nil) {
            self.message = message
            self.source = source
        }
    }

    /// The identifier that is printed in brackets, such as `retain-cycle`.
    public var rule: String
    public var severity: Severity
    public var message: String
    public var source: SourcePosition?
    public var notes: [Note]
    /// What it is about, free of lines and paths, so that a baseline survives moved code.
    public var subject: String
    /// The subjects under which a baseline may hold the same fault.
    package var otherSubjects: [String] = []

    public init(
        rule: String, severity: Severity, message: String, source: SourcePosition? = nil, notes: [Note] = [],
        subject: String = ""
    ) {
        self.rule = rule
        self.severity = severity
        self.message = message
        self.source = source
        self.notes = notes
        self.subject = subject
    }
}
