import FlowGraph
import FlowSupport

/// The screens that some files are part of, or hold a move to: what to test again when those change.
package struct AffectedScreens: Sendable {
    package struct Entry: Sendable {
        package let screen: NodeID
        package let files: [String]
        /// `nil` where none is known from launch.
        package let way: Directions?
    }

    private static let fewestSharers: Int = 6

    package let entries: [Entry]
    /// The files that over two in three screens use, with how many do. They add no entry.
    package let shared: [(file: String, screens: Int)]
    /// The files that no screen is known to use.
    package let unused: [String]
    let topology: Topology

    /// The files are written as the graph's positions are.
    package init(by files: [String], in topology: Topology) {
        let (users, twins) = (Self.users(in: topology), topology.graph.twins)
        let count = topology.graph.screens.count { $0.role == .page && twins[$0.id] == nil }
        let used = files.uniqued().map { file in
            (file: file, screens: (users[file] ?? []).map { twins[$0] ?? $0 }.uniqued())
        }
        func isShared(_ screens: [NodeID]) -> Bool {
            screens.count >= Self.fewestSharers && 3 * screens.count > 2 * count
        }
        self.topology = topology
        shared = used.filter { isShared($0.screens) }.map { ($0.file, $0.screens.count) }
        unused = used.filter(\.screens.isEmpty).map(\.file)
        let pairs = used.filter { !isShared($0.screens) }.flatMap { file, screens in screens.map { ($0, file) } }
        let (byScreen, journeys) = (Dictionary(grouping: pairs, by: \.0), Journeys(topology))
        let alike = Dictionary(grouping: topology.graph.screens.map(\.id)) { twins[$0] ?? $0 }
        entries = topology.graph.screens.compactMap { screen in
            byScreen[screen.id].map { own in
                let ways = (alike[screen.id] ?? []).compactMap { journeys.directionsFromLaunch(to: $0, limit: .max) }
                return Entry(screen: screen.id, files: own.map(\.1), way: ways.min { $0.steps.count < $1.steps.count })
            }
        }
    }

    /// Every file that bears on a screen.
    package static func files(of topology: Topology) -> [String] { users(in: topology).keys.sorted() }

    private static func users(in topology: Topology) -> [String: [NodeID]] {
        var users: [String: [NodeID]] = [:]
        for screen in topology.graph.screens {
            for file in screen.files + [(screen.declaration ?? screen.source)?.file].compactMap(\.self) {
                users[file, default: []].append(screen.id)
            }
        }
        // The file of a coordinator or a storyboard is no part of a screen, but decides how one is reached.
        let parts = Set(users.keys)
        for screen in topology.graph.screens where !topology.isImplied(screen.coordinator) {
            guard let file = topology.coordinator(screen.coordinator)?.source?.file else { continue }
            users[file, default: []].append(screen.id)
        }
        for move in ScreenMoves(topology).all where topology.screen(move.to) != nil {
            for file in move.transitions.compactMap({ topology.graph.transitions[$0].source?.file })
            where !parts.contains(file) {
                users[file, default: []].append(move.to)
            }
        }
        return users
    }
}
