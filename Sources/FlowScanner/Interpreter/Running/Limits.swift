/// Bounds on a machine's work.
struct Limits {
    static let steps: Int = 3_000_000
    static let nesting: Int = 1500
    static let callDepth: Int = 48
    static let writesKept: Int = 256
    static let expressionsKept: Int = 4

    /// The host may raise it as the work proves useful.
    var steps: Int = Self.steps
    var callsOfOneFunctionInAnEvent: Int = 32
    /// On top of those, one for each row of a list.
    var repeatedCalls: Int = 224
    /// After these, one round stands for all the elements that are left.
    var stepsOfALoop: Int = 5_000
    /// The same for a loop that only counts, since it last made an object, and for a round that is run again.
    var stepsOfCounting: Int = 200
    /// Whether an interpolation runs a class's `description`.
    var describesObjects: Bool = false
    /// How often a function may be running at once with nothing new in its arguments.
    var recursion: Int = 2

    init() {}
}
