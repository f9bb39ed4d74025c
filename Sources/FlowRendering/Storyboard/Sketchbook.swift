import FlowSupport

/// The sketch of each screen by itself, for pages and for tapping through.
package struct Sketchbook: Sendable {
    /// Where one of a sketch's controls leads.
    package struct Link: Sendable {
        package let target: NodeID
        package let kind: Transition.Kind
        package let isFullScreen: Bool
        package let guessed: Bool
    }

    private let topology: Topology
    private let map: AppMap
    private let twins: [NodeID: NodeID]
    private let sketcher: Sketcher

    package init(_ atlas: Atlas) {
        (topology, twins) = (atlas.topology, atlas.graph.twins)
        map = twins.isEmpty ? atlas.map : AppMap(atlas, twins: twins)
        sketcher = Sketcher(map, of: topology, thumbnails: [:])
    }

    /// Whether it has something of its own to show, as a tab bar or a coordinator has not.
    package func isPhone(_ id: NodeID) -> Bool { sketcher.isPhone(twins[id] ?? id) }

    /// Whether a tap can end there.
    package func has(_ id: NodeID) -> Bool { twins[id] == nil && (topology.screen(id) != nil || map.moves[id] != nil) }

    /// Of a node, or of launch. An item's `row` is a position among the links.
    package func sketch(of id: NodeID?) -> (sketch: Sketch, links: [Link]) {
        let phone = sketcher.sketch(of: id)
        let links = phone.rows.map { row in
            let styles = row.moves.flatMap(\.transitions).map { topology.graph.transitions[$0].style }
            return Link(
                target: row.target, kind: row.moves.first?.kind ?? .show, isFullScreen: styles.contains(.fullScreen),
                guessed: row.guessed)
        }
        return (phone.sketch, links)
    }

    /// The screens that each deep link opens, by its position in the graph.
    package var linkTargets: [Int: NodeID] {
        Dictionary(map.outline.deepLinks.flatMap { target, links in links.map { ($0, target) } }, uniquingKeysWith: min)
    }

    /// The screens from launch to this one, each with the move that leads to it.
    package func way(to id: NodeID) -> [(node: NodeID, kind: Transition.Kind)] {
        map.outline.way(to: id).map { ($0, map.outline.arrivals[$0]?.kind ?? .root) }
    }

    /// One phone, which needs no layout. There is one picture for each theme.
    package func svg(of id: NodeID, themes: [Theme]) -> [String] {
        let options = Diagram.Options(view: .storyboard)
        guard var node = MapView(map, of: topology, options: options, cards: [.node(id)]).diagram.nodes.first else {
            return []
        }
        (node.remarks, node.caption, node.title) = ([], "", "")
        let (scene, name) = (Scene(alone: node), topology.name(of: id))
        let texts = node.sketch?.lines(rows: node.rows.map(\.words)) { $0 } ?? []
        return themes.map {
            SVGWriter(
                scene: scene, title: name, description: "A sketch of \(name): \(LabelWording.list(texts)).", theme: $0
            )
            .source
        }
    }
}
