import FlowGraph
import FlowSupport
import Foundation

extension Graph {
    /// A scan with each screen called by its title where that tells it apart, and else by its name in words.
    package var withReadersNames: Graph {
        guard coverage != nil else { return self }
        let firsts = twins
        // What follows `ViewController`, as in `HomeViewControllerImpl`, means nothing to a reader.
        func stem(_ screen: Screen) -> String { screen.name.components(separatedBy: "ViewController")[0] }
        let stems = Dictionary(grouping: screens.filter { firsts[$0.id] == nil }, by: stem)
        func plain(_ screen: Screen) -> String {
            (stems[stem(screen)]?.count == 1 && !stem(screen).isEmpty ? stem(screen) : screen.name).inWords
        }
        let claims = screens.flatMap { screen in
            [screen.title, plain(screen)].compactMap { $0.map { ($0.lowercased(), firsts[screen.id] ?? screen.id) } }
        }
        let claimants = Dictionary(grouping: claims, by: \.0).mapValues { Set($0.map(\.1)).count }
        var graph = self
        for (index, screen) in screens.enumerated() {
            // A name that is no part of the type's is one that a correction gave.
            let isCorrected =
                screen.declaration != nil && screen.type?.contains(screen.name.prefix { $0 != " " }) == false
            let title = screen.title.flatMap { claimants[$0.lowercased()] == 1 && $0.count <= 40 ? $0 : nil }
            graph.screens[index].name = isCorrected ? screen.name : title ?? plain(screen)
        }
        return graph
    }

    /// In a scan, for each screen whose type an earlier coordinator shows too: that one's screen. A user meets them as one.
    package var twins: [NodeID: NodeID] {
        var (firsts, twins): ([[String?]: NodeID], [NodeID: NodeID]) = ([:], [:])
        for screen in screens
        where coverage != nil && screen.type != nil && (screen.declaration != nil || screen.role != .container) {
            let key = [screen.type, screen.declaration?.file]
            if let first = firsts[key] { twins[screen.id] = first } else { firsts[key] = screen.id }
        }
        return twins
    }
}
