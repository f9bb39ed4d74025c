/// What a scan knows beyond its graph, for a user who asks why.
package struct ScanEvidence: Sendable {
    /// For each of the graph's transitions, the calls that lead to it, outermost first.
    package var calls: [[Finding.Note]]
    /// The types that are inside a screen, or only frame one.
    package let parts: Set<String>
    /// For each unplaced type, the other files that name it.
    package let mentions: [String: [String]]
    /// The correction that took a screen or a coordinator off the map, by its name and by its type.
    package var removals: [String: SourcePosition] = [:]

    package init(calls: [[Finding.Note]], parts: Set<String>, mentions: [String: [String]]) {
        (self.calls, self.parts, self.mentions) = (calls, parts, mentions)
    }
}
