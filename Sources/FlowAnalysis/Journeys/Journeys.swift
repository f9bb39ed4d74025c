import FlowGraph

/// The shortest ways through an app. One search answers for every screen and coordinator.
///
/// ```swift
/// let journey = Journeys(topology).fromLaunch(to: try topology.node(named: "Reviews"))
/// ```
///
/// Shortest means the fewest conditions, and then the fewest things that a person has to do. In a scan, controls with a
/// text come before others, and those before rare gestures and alerts. A way with an unknown
/// step is taken only where there is no other, and one with a guess comes after that.
public struct Journeys: Sendable {
    private let topology: Topology
    private let launch: JourneySearch
    /// From all other ways in at once, for what launch does not lead to.
    private let sideDoors: JourneySearch

    /// Runs the search, after which each answer is cheap.
    public init(_ topology: Topology) {
        self.topology = topology
        launch = JourneySearch(topology, from: topology.launchPoints.map { ($0.to, .launch($0)) })
        sideDoors = JourneySearch(
            topology,
            from: topology.graph.deepLinks.flatMap {
                [($0.to, .deepLink($0)), (topology.owner(of: $0.to), .deepLink($0))]
            }
                + topology.graph.coordinators.filter(\.isStartedElsewhere).map { ($0.id, .elsewhere) })
    }

    /// The shortest way from launch, if there is one.
    public func fromLaunch(to node: NodeID) -> Journey? { journey(along: launch.way(to: node)) }

    /// The way from launch, or else the shortest from any other way in.
    public func shortest(to node: NodeID) -> Journey? {
        fromLaunch(to: node) ?? journey(along: sideDoors.way(to: node))
    }

    /// The way from launch and from each deep link that leads there, or else from a coordinator started elsewhere.
    /// Those with a guess come last.
    public func all(to node: NodeID) -> [Journey] { ways(to: node).compactMap(journey) }

    /// As `all(to:)`, for a tester.
    package func directions(to node: NodeID) -> [Directions] { ways(to: node).map(directions) }

    /// From a screen. Where no move leads on from it, or only a guess does, one goes back along its way from launch first.
    package func directions(from origin: NodeID, to node: NodeID) -> Directions? {
        let way = JourneySearch(topology, from: [(origin, .elsewhere)], goingBack: true, until: node).way(to: node)
        guard way.isEmpty || way.contains(where: \.guessed) else { return directions(along: way) }
        // What a new root replaced is no longer there to go back to.
        let past = launch.way(to: origin)
        let root = past.lastIndex { $0.move?.kind == .root && $0.move?.origin != .entry } ?? 0
        let earlier = past.dropFirst(root).reversed().map(\.node).filter { topology.screen($0) != nil }
        let onward = JourneySearch(topology, from: earlier.map { ($0, .elsewhere) }, until: node).way(to: node)
        if onward.isEmpty || !way.isEmpty && (past + onward).contains(where: \.guessed) {
            return way.isEmpty ? nil : directions(along: way)
        }
        return directions(along: onward).afterGoingBack(from: origin)
    }

    /// About the last `limit` steps.
    package func directionsFromLaunch(to node: NodeID, limit: Int) -> Directions? {
        launch.arrivals[node].map { _ in Directions(launch.way(to: node, limit: limit), in: topology) }
    }

    /// The last step of the way from launch; `previous` is absent at a launch point.
    package func lastStep(to node: NodeID) -> (previous: NodeID?, moveIndex: Int?)? {
        launch.arrivals[node].map { ($0.previous, $0.moveIndex) }
    }

    /// At most `limit` steps at the end of the shortest way, none of them unknown.
    func knownEnd(ofWayTo node: NodeID, limit: Int) -> [JourneySearch.Arrival] {
        let way = (launch.arrivals[node] == nil ? sideDoors : launch).way(
            to: node, limit: limit)
        return Array(way[(way.lastIndex(where: \.isUnknown).map { $0 + 1 } ?? 0)...])
    }

    private func ways(to node: NodeID) -> [[JourneySearch.Arrival]] {
        let linked = topology.graph.deepLinks.map { link in
            JourneySearch(topology, from: [(link.lands ?? link.to, .deepLink(link))], goingBack: true, until: node).way(
                to: node)
        }
        let found = ([launch.way(to: node)] + linked).filter { !$0.isEmpty }
        guard !found.isEmpty else { return [sideDoors.way(to: node)].filter { !$0.isEmpty } }
        return found.filter { !$0.contains(where: \.guessed) } + found.filter { $0.contains(where: \.guessed) }
    }

    /// A way that begins inside the app does so where launch would have led.
    private func living(before way: [JourneySearch.Arrival]) -> LivingCoordinators {
        var living = LivingCoordinators(topology)
        if case .launch = way.first?.start { return living }
        for arrival in way.first.map({ launch.way(to: $0.node) }) ?? [] { living.follow(arrival) }
        return living
    }

    private func directions(along way: [JourneySearch.Arrival]) -> Directions {
        var (directions, living) = (Directions(way, in: topology), living(before: way))
        for arrival in way { living.follow(arrival) }
        directions.alive = living.all.filter { !topology.isImplied($0) }
        return directions
    }

    private func journey(along way: [JourneySearch.Arrival]) -> Journey? {
        guard let start = way.first?.start else { return nil }
        var living = living(before: way)
        let steps = way.map { arrival in
            living.follow(arrival)
            return Journey.Step(
                node: arrival.node, move: arrival.move, moveIndex: arrival.moveIndex,
                alive: living.all.filter { !topology.isImplied($0) },
                isUnknown: arrival.isUnknown)
        }
        return Journey(start: start, steps: steps)
    }
}
