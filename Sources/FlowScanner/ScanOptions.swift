import FlowGraph

/// What a scan should know beyond the source itself.
public struct ScanOptions: Sendable {
    /// Files and folders to skip, as paths or patterns with `*` and `**`, relative to the scanned folder.
    public var exclude: [String] = []
    /// Files and folders to scan although they would be left out, written as `exclude` is.
    public var include: [String] = []
    /// Types that are coordinators although nothing in the source says so.
    public var coordinators: [String] = []
    /// Types that are screens, whatever the scan would take them for.
    public var screens: [String] = []
    /// Types that are no screens, but parts of the screen around them or frames for the one inside.
    public var parts: [String] = []
    /// The app to scan, by its target's name, where the folder has several; `nil` picks the likeliest.
    public var target: String?
    /// The types to start from, in place of what iOS launches.
    public var launch: [String] = []
    /// What methods from binary dependencies do with their arguments, by method name.
    public var helpers: [String: Transition.Kind] = [:]
    /// Where parsed files and results are kept between runs; `nil` keeps none.
    public var cacheDirectory: String?
    /// How many threads each stage uses; `nil` uses every core.
    public var threads: Int?
    /// Called as each stage goes on.
    public var progress: (@Sendable (ScanStage, _ done: Int, _ total: Int) -> Void)?

    /// How far a scan goes. Each has all that the one before has, and takes longer.
    package enum Extent: CaseIterable, Comparable, Sendable {
        case moves
        /// The screens' elements.
        case sketches
        /// The audit, lifetimes and references.
        case leaks
    }

    package var extent: Extent = .leaks

    /// Off, a scan runs all code that it meets, each time. Tests hold that against the usual graph.
    package var takesShortcuts: Bool = true

    /// Where the scanned folder is a copy of an earlier revision, the folder whose cache it shares.
    package var workingFolder: String?

    /// The defaults: no cache, every core, and nothing excluded beyond the usual.
    public init() {}
}
