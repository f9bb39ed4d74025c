import FlowGraph
import FlowSupport

/// What a simulation has seen happen.
final class Record {
    /// An agent is done: another that it has called ends it, or it says so to code that is not seen.
    struct Report {
        let sender: Instance
        let receiver: Instance?
        let context: Context
    }

    /// How much had been recorded at one moment.
    struct Mark: Hashable {
        let placements: Int
        let echoes: Int
        let backMoves: Int
        let selections: Int
        let positions: Int
        let reports: Int
    }

    /// The placements and earlier echoes of a call that was not run again, with the cause that it had and now has.
    struct Echo {
        let placements: Range<Int>
        let echoes: Range<Int>
        let shown: Set<Likeness>
        let original: Cause
        let run: Trace?
        let context: Context
    }

    private(set) var echoes: [Echo] = []
    private(set) var placements: [Placement] = []
    private var pairs: Set<[NamedType?]> = []
    private var placementsByContent: [Instance: [Int]] = [:]
    private var placementsByContainer: [Instance: [Int]] = [:]
    var backMoves: [(kind: Transition.Kind, context: Context)] = []
    var selections: [(target: Value, context: Context)] = []
    var selectedPositions: [(position: Int, context: Context)] = []
    var gaps: [(message: String, context: Context)] = []
    /// The views from outside the source that were shown.
    var foreignViews: [Instance] = []
    /// Routes that were sent where the scan could not follow them.
    var requests: [(route: Tagged, context: Context)] = []
    var reports: [Report] = []
    /// The controllers that were not shown by the event that made them.
    var madeScreens: [Instance] = []
    /// All that was explored as a screen, or passed over as being like one that was.
    var visited: [Instance] = []
    /// Types that turned out to be inside a screen, or only around one.
    var parts: Set<NamedType> = []
    /// For each call that shows something and has run, whether it was ever clear what.
    var showingCalls: [SourcePosition: Bool] = [:]
    /// What the machine lacks, with the calls that showed something through it or behind a test of it.
    var lacks: [Lack: Set<SourcePosition>] = [:]
    /// The literal parts of the real URLs whose variants were not all played, so that they may open more than was seen.
    var unfinishedLinks: Set<[String]> = []
    /// The real URLs on which the app would crash.
    var trappedLinks: Set<LinkPattern.Play> = []
    /// The order of the first placement since real URLs began to be played.
    var firstPlayed: Int = .max
    var hasLaunch: Bool = false
    /// The methods of screens that agents have called.
    private var calledByAgents: QuickSet<ObjectIdentifier> = []

    func noteCall(byAgentOf function: Function) { calledByAgents.insert(ObjectIdentifier(function)) }

    func isCalledByAgent(_ function: Function) -> Bool { calledByAgents.contains(ObjectIdentifier(function)) }

    /// Grows with all that code is seen to do.
    var count: Int {
        placements.count + echoes.count + backMoves.count + selections.count + gaps.count + requests.count
            + reports.count
    }

    /// Grows only when one type of screen leads to another for the first time.
    var variety: Int { pairs.count }

    var mark: Mark {
        Mark(
            placements: placements.count, echoes: echoes.count, backMoves: backMoves.count,
            selections: selections.count,
            positions: selectedPositions.count, reports: reports.count)
    }

    /// Records again what happened between two marks, for the cause of `context`.
    func echo(from: Mark, to: Mark, of first: Context, showing shown: Set<Likeness>, in context: Context) {
        let original = first.cause
        guard from != to,
            original.origin != context.cause.origin || original.control !== context.cause.control
                || original.trigger != context.cause.trigger || original.part !== context.cause.part
        else { return }
        let echo = Echo(
            placements: from.placements..<to.placements, echoes: from.echoes..<to.echoes, shown: shown,
            original: original, run: first.trace, context: context)
        if !echo.placements.isEmpty || !echo.echoes.isEmpty { echoes.append(echo) }
        backMoves += backMoves[from.backMoves..<to.backMoves].uniqued(by: \.kind).compactMap { kind, earlier in
            echo.applied(to: earlier).map { (kind, $0) }
        }
        selections += selections[from.selections..<to.selections].compactMap { tab, earlier in
            echo.applied(to: earlier).map { (tab, $0) }
        }
        selectedPositions += selectedPositions[from.positions..<to.positions].compactMap { tab, earlier in
            echo.applied(to: earlier).map { (tab, $0) }
        }
        reports += reports[from.reports..<to.reports].uniqued(by: \.sender).compactMap { report in
            echo.applied(to: report.context).map {
                Report(sender: report.sender, receiver: report.receiver, context: $0)
            }
        }
    }

    func add(_ placement: Placement) {
        var numbered = placement
        numbered.order = placements.count
        placementsByContent[placement.content, default: []].append(placements.count)
        if let container = placement.container {
            placementsByContainer[container, default: []].append(placements.count)
        }
        placements.append(numbered)
        pairs.insert([placement.context.cause.screen?.type, placement.content.type])
    }

    func noteCall(at position: SourcePosition, isResolved: Bool) {
        showingCalls[position] = isResolved || showingCalls[position] == true
    }

    func placements(of content: Instance) -> [Placement] {
        placementsByContent[content, default: []].map { placements[$0] }
    }

    /// One of an earlier event, or of code that has surely run in this one.
    func hasPlacement(in container: Instance, surelyBefore context: Context) -> Bool {
        placementsByContainer[container, default: []].contains {
            placements[$0].context.event != context.event || placements[$0].region?.isOpen == true
        }
    }

    /// Whether it is presented, by itself or as the first screen of a container, and in no other way.
    func isPresented(_ screen: Instance, depth: Int = 8) -> Bool {
        let placements = placements(of: screen)
        return depth > 0 && !placements.isEmpty
            && placements.allSatisfy { placement in
                placement.manner.kind == .present
                    || placement.manner.kind != .push
                        && placement.container.map { isPresented($0, depth: depth - 1) } == true
            }
    }

    /// False for a frame around views that are no screens of their own.
    func endsInScreen(_ placement: Placement) -> Bool {
        var (pending, seen): ([Instance], Set<Instance>) = ([placement.content], [])
        while let next = pending.popLast() {
            guard next.isFrame else { return true }
            if seen.insert(next).inserted { pending += placements(in: next).map(\.content) }
        }
        return false
    }

    func placements(in container: Instance) -> [Placement] {
        placementsByContainer[container, default: []].map { placements[$0] }
    }
}

extension Record.Echo {
    /// `nil` for what a new screen did on its own behalf during the call.
    func applied(to earlier: Context) -> Context? {
        guard earlier.cause.origin == original.origin else { return nil }
        var now = earlier
        now.cause = context.cause
        now.cause.standIn = (earlier.cause.standIn?.run ?? run, context.trace)
        if earlier.cause.trigger != original.trigger, let quality = earlier.cause.quality {
            now.cause.name(earlier.cause.trigger, quality)
        }
        return now
    }
}
