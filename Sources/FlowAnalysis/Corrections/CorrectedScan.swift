import FlowDescription
import FlowGraph
import FlowSupport

/// A scan with a flow of corrections laid over it.
///
/// Coordinators and screens come first, so that moves can name what was added or renamed. Of each sort, removals come first.
package struct CorrectedScan {
    package let graph: Graph
    package let evidence: ScanEvidence
    /// One for each correction that no longer matches the code, and so was left out.
    package let warnings: [Finding]

    /// - Parameters:
    ///   - root: The absolute folder that the scan's paths start from.
    ///   - sources: The text of the app's files. It is asked for only where a correction adds a type.
    /// - Throws: The mistakes that no change to the code could mend, such as a misplaced word.
    package init(
        _ scanned: Graph, evidence: ScanEvidence, corrections: Flow, root: String, sources: @escaping () -> [[UInt8]]
    ) throws(FlowError) {
        let draft = CorrectionDraft(scanned, evidence: evidence)
        NodeRemover(draft: draft).apply(corrections)
        let words = NodeCorrector(draft: draft, corrections: corrections, sources: sources).apply()
        guard !draft.graph.coordinators.isEmpty else {
            throw FlowError([
                Finding(
                    rule: Mistake.emptyFlow.rawValue, severity: .error,
                    message: "the corrections leave nothing of the app",
                    source: SourcePosition(corrections.place))
            ])
        }
        let (removed, stated) = try words.resolved(in: draft)
        let (facts, audited) = (FactCorrector(draft: draft), draft.graph)
        facts.remove(removed)
        facts.add(stated)
        draft.graph.overruleAudit(since: audited)
        draft.graph.summary = corrections.summary ?? scanned.summary
        draft.graph.admitLostEntries(of: draft.entered)
        draft.graph.recount(since: scanned)
        draft.graph.makePathsRelative(to: root)
        for (index, screen) in draft.graph.screens.enumerated() where screen.image?.hasPrefix("/") == true {
            draft.graph.screens[index].image = screen.image.map { FilePath.relative($0, to: root) }
        }
        (graph, self.evidence) = draft.inStableOrder()
        warnings = draft.warnings.uniqued().inSourceOrder()
    }
}

extension Graph {
    /// A correction can give screens a way or take it from them. A removed one is no screen at all, so it is not missing.
    fileprivate mutating func recount(since scanned: Graph) {
        let shown = Set(screens.compactMap(\.type) + coordinators.compactMap(\.type))
        unplaced?.removeAll { shown.contains($0.type) }
        let (before, now) = (scanned.screenCounts, screenCounts)
        coverage?.screens.placed += now.placed - before.placed
        coverage?.screens.declared += now.declared - before.declared
    }
}
