import FlowGraph

/// The shortest ways through an app. One search answers for every screen and coordinator.
///
/// ```swift
/// let journey = Journeys(topology).fromLaunch(to: try topology.node(named: "Reviews"))
/// ```
///
/// Shortest means the fewest things that a person has to do. A way with an unknown step is taken only where there is
/// no other.
public struct Journeys: Sendable {
    private let topology: Topology
    private let launch: JourneySearch
    /// From all other ways in at once, for what launch does not lead to.
    private let sideDoors: JourneySearch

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
    public func fromLaunch(to node: NodeID) -> Journey? { journey(to: node, in: launch) }

    /// The way from launch, or else the shortest from any other way in.
    public func shortest(to node: NodeID) -> Journey? { fromLaunch(to: node) ?? journey(to: node, in: sideDoors) }

    /// The way from launch and from each deep link that leads there, or else from a coordinator started elsewhere.
    public func all(to node: NodeID) -> [Journey] {
        let linked = topology.graph.deepLinks.compactMap { link in
            journey(
                to: node, in: JourneySearch(topology, from: [(link.to, .deepLink(link))], goingBack: true, until: node))
        }
        let found = [fromLaunch(to: node)].compactMap { $0 } + linked
        return found.isEmpty ? [shortest(to: node)].compactMap { $0 } : found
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

    private func journey(to node: NodeID, in search: JourneySearch) -> Journey? {
        let way = search.way(to: node)
        guard let first = way.first, let start = first.start else { return nil }
        var living = LivingCoordinators(topology)
        // A deep link opens its target where launch would have led to it.
        if case .deepLink = start {
            for arrival in launch.way(to: first.node) { living.follow(arrival) }
        }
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
