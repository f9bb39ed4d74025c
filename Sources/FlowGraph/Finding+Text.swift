import FlowSupport

extension Finding {
    /// `file:line:column: severity: message [rule]`, which Xcode and editors link, and a line for each note.
    ///
    /// - Parameter root: The folder that relative paths start from.
    public func text(root: String = "") -> String {
        func prefix(_ source: SourcePosition?) -> String {
            source.map { "\(FilePath.join(root, $0.file)):\($0.line):\($0.column ?? 1): " } ?? ""
        }
        let headline = "\(prefix(source))\(severity.rawValue): \(message) [\(rule)]"
        let proof = notes.map { "\(prefix($0.source))note: \($0.message)" }
        return ([headline] + proof).map(\.onOneLine).joined(separator: "\n")
    }
}

extension [Finding] {
    /// By file, line and column; those with no position come first.
    package func inSourceOrder() -> [Finding] {
        let nowhere = SourcePosition(file: "", line: 0)
        return sorted { $0.source ?? nowhere < $1.source ?? nowhere }
    }
}
