import FlowSupport

/// A part of a scan that can take long.
package enum ScanStage: Sendable {
    case reading, following, rehearsing
}

extension ScanOptions {
    /// Does a stage's work side by side, and tells how far it is.
    func map<Item: Sendable, Output: Sendable>(
        _ items: [Item], in stage: ScanStage, _ work: @escaping @Sendable (Item) -> Output
    ) -> [Output] {
        let done = Locked(0)
        if !items.isEmpty { stageProgress?(stage, 0, items.count) }
        return Workers.map(items, threads: threads ?? Workers.coreCount) { item in
            defer {
                done.withLock { done in
                    done += 1
                    if stage == .reading { progress?(done, items.count) }
                    stageProgress?(stage, done, items.count)
                }
            }
            return work(item)
        }
    }
}
