import FlowSupport

/// The app as its user meets it: a card for each screen that leads somewhere, and a row for each move. On the storyboard,
/// a screen's card is a phone, and its rows are controls.
struct MapView {
    private(set) var diagram: Diagram
    private let topology: Topology
    private let map: AppMap
    private let options: Diagram.Options
    /// The screens of the highlighted way, each with its number.
    private let steps: [NodeID: Int]
    private let wording: RowWording
    private let sketcher: Sketcher?

    private var outline: MapOutline { map.outline }
    private var groups: MapGroups { map.groups }

    /// `cards` narrows it to those. `goal` is the screen whose way is highlighted.
    init(
        _ map: AppMap, of topology: Topology, options: Diagram.Options, cards: [MapOutline.Card]? = nil,
        goal: NodeID? = nil
    ) {
        (self.map, self.topology, self.options, wording) = (map, topology, options, RowWording(topology: topology))
        let isStoryboard = options.view == .storyboard
        sketcher = isStoryboard ? Sketcher(map, of: topology, thumbnails: options.thumbnails) : nil
        let way = goal.map(map.outline.way) ?? []
        steps = Dictionary(zip(way, 1...), uniquingKeysWith: min)
        diagram = Diagram(about: topology, options: options)
        (diagram.isMap, diagram.direction, diagram.groups) = (true, .leftToRight, [Diagram.Group()])
        let strip = isStoryboard && !way.isEmpty ? way.map(MapOutline.Card.node) : nil
        (diagram.isStoryboard, diagram.packing) = (
            isStoryboard, strip != nil ? .strip : options.depth != nil ? .slide : .page
        )
        // A phone shows all its moves itself.
        add(
            (strip ?? cards ?? map.cards(of: options.depth == nil ? options.focus : nil)).filter {
                !isStoryboard || $0 != .common
            })
        let screens = (diagram.nodes.map(\.subject) + diagram.nodes.flatMap(\.rows).filter(\.isLeaf).map(\.target))
            .compactMap(\.self).filter { map.isOfCoordinators || topology.screen($0) != nil }
        let isWhole = cards == nil && options.focus == nil && options.depth == nil
        let coverage = isWhole && diagram.caution.isEmpty ? topology.graph.coverage?.phrase : nil
        let reach = options.depth.map {
            "Up to \(counted($0, "tap")) from \(options.focus.map(topology.name) ?? "launch")"
        }
        diagram.subtitle = way.isEmpty ? reach ?? coverage ?? "" : way.map(topology.name).joined(separator: " → ")
        diagram.altText =
            "\(isStoryboard ? "Storyboard" : "Map") of \(diagram.title): \(counted(screens.count, map.isOfCoordinators ? "coordinator" : "screen")), \(LabelWording.list(screens.map(topology.name)))."
            + (way.isEmpty ? "" : " Highlighted: \(diagram.subtitle).")
    }

    private mutating func add(_ shown: [MapOutline.Card]) {
        let members = Set(shown)
        let roots = shown.filter { $0.node.flatMap { outline.parents[$0] }.map(members.contains) != true }
        var pending: ArraySlice<(card: MapOutline.Card, line: Diagram.Edge?)> = roots.map { ($0, nil) }[...]
        while let (card, line) = pending.popFirst() {
            let index = diagram.add(head(of: card, isRoot: line == nil))
            if var line {
                line.to = index
                diagram.edges.append(line)
            }
            let phone = card.node.flatMap { sketcher?.phone(of: $0) }
            diagram.nodes[index].sketch = phone?.sketch
            let all = outline.rows[card] ?? []
            // A narrow card has no room for events whose screens are drawn elsewhere.
            let rows =
                phone?.rows ?? all.filter { sketcher == nil || $0.isHome || $0.moves.contains { $0.origin != .event } }
            if phone == nil && rows.count < all.count {
                diagram.nodes[index].remarks.append("and \(counted(all.count - rows.count, "event")) on the map")
            }
            let labels = wording.labels(of: rows, on: card, deepLinks: outline.deepLinks)
            for (position, row) in rows.enumerated() {
                let hasCard =
                    outline.needsCard(row.target, thumbnails: options.thumbnails)
                    || sketcher?.isPhone(row.target) == true
                    || diagram.packing == .strip
                let hasLine = row.isHome && hasCard && members.contains(.node(row.target))
                let isRepeated =
                    sketcher != nil && phone == nil && labels[position].text == topology.name(of: row.target)
                let drawn = Diagram.Row(
                    label: isRepeated ? "" : labels[position].text, isControl: labels[position].isControl,
                    line: Line(row.kind),
                    target: row.target, name: topology.name(of: row.target),
                    place: hasLine ? .card : row.isHome && !hasCard ? .here : .elsewhere, hue: groups[row.target].hue,
                    tooltip: wording.tooltip(of: row), emphasis: emphasis(of: row.isHome ? row.target : nil),
                    guessed: row.guessed, step: row.isHome && !hasCard ? steps[row.target] : nil,
                    transitions: row.moves.flatMap(\.transitions).uniqued())
                diagram.nodes[index].rows.append(drawn)
                guard hasLine else { continue }
                var edge = Diagram.Edge(
                    from: index, to: index, line: drawn.line, tooltips: [drawn.tooltip], emphasis: drawn.emphasis,
                    guessed: drawn.guessed)
                (edge.transitions, edge.row) = (drawn.transitions, position)
                edge.hue = phone == nil ? nil : diagram.nodes[index].hue.accent
                pending.append((.node(row.target), edge))
            }
        }
    }

    private func head(of card: MapOutline.Card, isRoot: Bool) -> Diagram.Node {
        guard let id = card.node else {
            let isOnWay = outline.children(of: card).contains { steps[$0] != nil }
            return Diagram.Node(
                shape: .card, group: 0, title: wording.title(of: card),
                emphasis: steps.isEmpty || isOnWay ? .normal : .faded)
        }
        let (group, screen, links) = (groups[id], topology.screen(id), outline.deepLinks[id] ?? [])
        var node = Diagram.Node(
            shape: .card, group: 0, title: topology.name(of: id), caption: screen == nil ? "coordinator" : group.name,
            tooltip: LabelWording.joined(
                [
                    topology.name(of: id), screen?.title.map { "Title: \($0)" }, topology.typeName(of: id),
                    screen?.summary,
                ], separator: "\n"),
            hue: group.hue, emphasis: emphasis(of: id), subject: id, step: steps[id], thumbnail: options.thumbnails[id],
            deepLinks: links)
        if screen == nil && (topology.isImplied(id) || map.isOfCoordinators) { node.caption = "" }
        let origin = outline.parents[id].map {
            $0 == .strays
                ? "no known way from launch"
                : "from \(wording.title(of: $0))".marked(asGuess: outline.arrivals[id]?.guessed == true)
        }
        let opening = links.map { topology.graph.deepLinks[$0] }
        let known = opening.filter { !$0.guessed }.map(\.pattern).uniqued()
        let guesses = opening.map(\.pattern).filter { !known.contains($0) }.uniqued()
        node.remarks =
            (isRoot && (outline.arrivals[id] != nil || origin != nil) ? [origin ?? "at launch"] : [])
            + (known.isEmpty ? [] : [known.joined(separator: ", ")])
        if !guesses.isEmpty {
            node.guessedRemark = node.remarks.count
            node.remarks.append(guesses.joined(separator: ", ").marked(asGuess: true))
        }
        if let common = outline.commonTargets[id]?.uniqued(), sketcher == nil {
            node.remarks.append("and \(counted(common.count, "common move"))")
            node.tooltip += "\nAlso leads to \(listed(common.map(topology.name)))"
        }
        return node
    }

    private func emphasis(of node: NodeID?) -> Diagram.Emphasis {
        steps.isEmpty ? .normal : node.flatMap { steps[$0] } == nil ? .faded : .highlighted
    }
}
