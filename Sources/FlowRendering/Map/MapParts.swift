import FlowSupport

/// Cuts a map for a page's column: at its tabs, and then at its largest sub-flows.
package struct MapParts {
    package struct Part: Sendable {
        /// What it shows; empty where the map is in one piece.
        package let caption: String
        package let diagram: Diagram

        package init(caption: String, diagram: Diagram) { (self.caption, self.diagram) = (caption, diagram) }
    }

    /// In rows, where a card's head counts as two. More is too much to take in.
    private static let mostRows: Int = 90
    /// Less is not worth a picture of its own.
    private static let fewestRows: Int = 10

    package private(set) var parts: [Part] = []

    /// The map of the app, or of `options.focus`. With `ofCoordinators`, the cards are coordinators and the rows their children.
    package init(_ atlas: Atlas, options: Diagram.Options, width: Double, ofCoordinators: Bool = false) {
        let map = ofCoordinators ? AppMap(coordinatorsOf: atlas) : atlas.map
        let (outline, cards) = (map.outline, map.cards(of: options.focus))
        let cuts = Self.cuts(among: cards, in: outline)
        var owners: [MapOutline.Card: MapOutline.Card] = [:]
        for card in cards {
            owners[card] = cuts.contains(card) ? card : card.node.flatMap { outline.parents[$0] }.flatMap { owners[$0] }
        }
        let members = Dictionary(grouping: cards) { owners[$0] }
        let wording = RowWording(topology: atlas.topology)
        parts = ([nil] + cards.filter(cuts.contains)).compactMap { top in
            guard let own = members[top] ?? (cards.isEmpty ? [] : nil) else { return nil }
            var diagram = MapView(map, of: atlas.topology, options: options, cards: own).diagram
            diagram.mapWidth = width
            let title = own.first.map(wording.title) ?? ""
            let isTab = top?.node.flatMap { outline.arrivals[$0] }?.kind == .tab
            return Part(caption: cuts.isEmpty ? "" : isTab ? "The \(title) tab" : "From \(title)", diagram: diagram)
        }
    }

    /// The cards at which a new picture begins. `cards` has each after its parent.
    private static func cuts(among cards: [MapOutline.Card], in outline: MapOutline) -> Set<MapOutline.Card> {
        func size(of card: MapOutline.Card) -> Int { outline.rows[card].map { $0.count + 2 } ?? 0 }
        guard cards.reduce(0, { $0 + size(of: $1) }) > mostRows else { return [] }
        var (sizes, cuts): ([MapOutline.Card: Int], Set<MapOutline.Card>) = ([:], [])
        for card in cards.reversed() {
            let children = outline.children(of: card).map { (id: $0, size: sizes[.node($0)] ?? 0) }
            var total = children.reduce(size(of: card)) { $0 + $1.size }
            for child in children.sorted(by: { $0.size > $1.size })
            where child.size >= fewestRows && (total > mostRows || outline.arrivals[child.id]?.kind == .tab) {
                cuts.insert(.node(child.id))
                total -= child.size
            }
            sizes[card] = total
        }
        return cuts
    }
}
