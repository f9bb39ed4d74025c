import FlowRendering
import FlowSupport

/// What the sidebar lists and the search finds. It is one script that all pages share, so that a new screen changes
/// no other screen's page.
struct SiteIndex {
    private struct Entry: Encodable {
        let name: String
        let title: String?
        let kind: String
        let path: String
        /// The heading that it stands under in the sidebar.
        let group: String?
        let others: [String]
        let terms: [ScreenWays.Term]
    }

    let context: PageContext
    let map: SiteMap

    var script: String {
        let (graph, groups) = (context.graph, context.atlas.groupNames)
        let coordinators = graph.coordinators.filter { !$0.implied }.map { coordinator in
            Entry(
                name: coordinator.name.visible, title: nil, kind: "Coordinator",
                path: map.path(of: .coordinator(coordinator.id)),
                group: groups[coordinator.id], others: [coordinator.type, coordinator.summary].compactMap(\.self),
                terms: context.ways.terms(for: coordinator.id))
        }
        let screens = context.screensWithPages.map { screen in
            let group = groups[screen.id]
            return Entry(
                name: screen.name.visible, title: screen.title, kind: group.map { "Screen in \($0)" } ?? "Screen",
                path: map.path(of: .screen(screen.id)), group: group,
                others: [screen.type, screen.summary].compactMap(\.self),
                terms: context.ways.terms(for: screen.id))
        }
        return "window.flowmapIndex(\(Escaping.script(coordinators + screens)));\n"
    }
}
