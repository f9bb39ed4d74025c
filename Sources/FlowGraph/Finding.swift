/// Something wrong with a flow or its source, with the proof as notes.
public struct Finding: Hashable, Sendable {
    /// How much a finding matters.
    public enum Severity: String, CaseIterable, Sendable {
        case note, warning, error
    }

    /// One step of a proof.
    public struct Note: Hashable, Sendable {
        /// What happens at this step.
        public var message: String
        /// The line at which it happens, where that is known.
        public var source: SourcePosition?

        /// One step of a proof.
        public init(message: String, source: SourcePosition? = nil) {
            self.message = message
            self.source = source
        }
    }

    /// The identifier that is printed in brackets, such as `retain-cycle`.
    public var rule: String
    /// How much it matters, after the settings.
    public var severity: Severity
    /// What is wrong, and what to do about it.
    public var message: String
    /// The line to change, where that is known.
    public var source: SourcePosition?
    /// The proof, step by step.
    public var notes: [Note]
    /// What it is about, free of lines and paths, so that a baseline survives moved code.
    public var subject: String
    /// The subjects under which a baseline may hold the same fault.
    package var otherSubjects: [String] = []

    /// `rule` is the name that is printed in brackets.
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
