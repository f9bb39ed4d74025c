#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

/// Runs work on threads whose stacks are large enough to walk deep syntax trees.
package enum Workers {
    package static var coreCount: Int { max(1, sysconf(Int32(_SC_NPROCESSORS_ONLN))) }

    private static let stackSize: Int = 128 << 20

    /// The results are in the order of `items`, however many threads ran.
    package static func map<Item: Sendable, Result: Sendable>(
        _ items: [Item], threads: Int = coreCount, _ transform: @escaping @Sendable (Item) -> Result
    ) -> [Result] {
        let next: Locked<Int> = Locked(0)
        let results: Locked<[Result?]> = Locked(Array(repeating: nil, count: items.count))
        let job: Job = Job {
            while true {
                let index: Int = next.withLock { next in
                    defer { next += 1 }
                    return next
                }
                guard index < items.count else { return }
                let result: Result = transform(items[index])
                results.withLock { $0[index] = result }
            }
        }
        let started: [pthread_t] = (0..<min(max(threads, 1), items.count)).compactMap { _ in start(job) }
        if started.isEmpty { job.run() }
        for thread in started { pthread_join(thread, nil) }
        return results.withLock { $0.compactMap { $0 } }
    }

    /// Runs `work` on one such thread and waits for it.
    package static func withLargeStack<Result: Sendable>(_ work: @escaping @Sendable () -> Result) -> Result {
        map([0], threads: 1) { _ in work() }[0]
    }

    private final class Job: Sendable {
        let run: @Sendable () -> Void

        init(_ run: @escaping @Sendable () -> Void) { self.run = run }
    }

    private static func start(_ job: Job) -> pthread_t? {
        var attributes: pthread_attr_t = pthread_attr_t()
        pthread_attr_init(&attributes)
        defer { pthread_attr_destroy(&attributes) }
        pthread_attr_setstacksize(&attributes, stackSize)
        #if canImport(Darwin)
            var thread: pthread_t? = nil
        #else
            var thread: pthread_t = pthread_t()
        #endif
        let retained: Unmanaged<Job> = Unmanaged.passRetained(job)
        let status: Int32 = pthread_create(
            &thread, &attributes,
            { argument in
                let pointer: UnsafeMutableRawPointer? = argument
                if let pointer { Unmanaged<Job>.fromOpaque(pointer).takeRetainedValue().run() }
                return nil
            }, retained.toOpaque())
        guard status == 0 else {
            retained.release()
            return nil
        }
        return thread
    }
}
