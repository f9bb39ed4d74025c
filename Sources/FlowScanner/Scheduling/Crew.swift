import FlowSupport

/// A part of a scan that can take long.
public enum ScanStage: Sendable {
    case reading, following, rehearsing
}

/// Shares the cores among a scan's jobs. A job has one to itself, so that a long job is not slowed by many short ones.
final class Crew: Sendable {
    private let options: ScanOptions
    private let cores: Turnstile
    private let chores: Locked<Queue<@Sendable () -> Void>> = Locked(Queue())

    init(_ options: ScanOptions) {
        self.options = options
        cores = Turnstile(places: max(options.threads ?? Workers.coreCount, 1))
    }

    /// Work that may save a later stage time, for the cores that wait for a long job. It may never run.
    func addChores<Item: Sendable>(for items: [Item], _ work: @escaping @Sendable (Item) -> Void) {
        chores.withLock { chores in for item in items { chores.append { work(item) } } }
    }

    /// Does one job on this thread, once a core is free. A job must start no other.
    func run<Output>(_ job: () -> Output) -> Output { cores.passing(job) }

    /// The same, while the other cores do chores.
    func runAmongChores<Output>(_ job: () -> Output) -> Output {
        let isDone = Locked(false)
        return Workers.both(
            {
                run {
                    defer { isDone.withLock { $0 = true } }
                    return job()
                }
            },
            { [self] in
                _ = Workers.map(Array(1..<cores.places), threads: cores.places) { _ in
                    self.doChores { !isDone.withLock { $0 } }
                }
            }
        ).0
    }

    /// A job for each item. Only a `stage` tells how far it is.
    func map<Item: Sendable, Output: Sendable>(
        _ items: [Item], in stage: ScanStage?, _ work: @escaping @Sendable (Item) -> Output
    ) -> [Output] {
        guard !items.isEmpty else { return [] }
        let done = Locked(0)
        if let stage { options.progress?(stage, 0, items.count) }
        let waits: [Item?] = Array(repeating: nil, count: cores.places - 1)
        return Workers.map(items + waits, threads: cores.places) { [self] item -> Output? in
            guard let item else {
                doChores { done.withLock { $0 < items.count } }
                return nil
            }
            return run {
                defer {
                    done.withLock { done in
                        done += 1
                        if let stage { options.progress?(stage, done, items.count) }
                    }
                }
                return work(item)
            }
        }.compactMap(\.self)
    }

    private func doChores(while isWaiting: () -> Bool) {
        var hasMore = true
        while hasMore && isWaiting() {
            run {
                let chore = isWaiting() ? chores.withLock { $0.next() } : nil
                hasMore = chore != nil
                chore?()
            }
        }
    }
}
