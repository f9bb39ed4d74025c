/// The turns that one run takes where the source does not settle a test.
struct Decisions {
    /// A test that reads the same in one function goes the same way throughout a run.
    struct Site: Hashable {
        let function: ObjectIdentifier
        let test: Wording

        /// Hashing the whole text would be much of a plan's work.
        func hash(into hasher: inout Hasher) { hasher.combine(function.quickHash ^ test.text.quickHash) }
    }

    struct Turn: Hashable {
        let site: Site
        let way: Int
    }

    struct Fork {
        let taken: Turn
        let ways: Int
        /// A `switch` over a value from outside, any of whose cases can really come.
        let isSwitch: Bool
        /// It is in a coordinator's code, or in the function that the run began with.
        let isCentral: Bool
        /// The serial of the object whose code it is in.
        let receiver: Int
    }

    let forced: [Site: Int]
    private(set) var forks: [Fork] = []
    /// How often a test was open, repeats too.
    private(set) var count: Int = 0

    init(forced: [Site: Int] = [:]) { self.forced = forced }

    mutating func decide(_ site: Site, ways: Int, usual: Int, isSwitch: Bool, isCentral: Bool, receiver: Int) -> Int {
        count += 1
        let way = min(forced[site] ?? usual, ways - 1)
        if let earlier = forks.first(where: { $0.taken.site == site }) { return min(earlier.taken.way, ways - 1) }
        forks.append(
            Fork(
                taken: Turn(site: site, way: way), ways: ways, isSwitch: isSwitch, isCentral: isCentral,
                receiver: receiver))
        return way
    }
}
