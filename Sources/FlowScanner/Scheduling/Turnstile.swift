import Foundation

/// Lets a number of threads in at once, in the order in which they came. A semaphore keeps no order.
final class Turnstile: @unchecked Sendable {
    let places: Int
    private let condition: NSCondition = NSCondition()
    private var arrivals: Int = 0
    private var departures: Int = 0

    init(places: Int) { self.places = places }

    func passing<Output>(_ work: () -> Output) -> Output {
        condition.withLock {
            let ticket = arrivals
            arrivals += 1
            while ticket >= departures + places { condition.wait() }
        }
        defer {
            condition.withLock {
                departures += 1
                condition.broadcast()
            }
        }
        return work()
    }
}
