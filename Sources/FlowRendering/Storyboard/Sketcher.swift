import FlowSupport

/// Joins what is on a screen with the moves that leave it.
struct Sketcher: Sendable {
    private typealias Candidate = SketchItems.Candidate

    /// A sketch, and its moves from top to bottom.
    struct Phone {
        var sketch: Sketch
        var rows: [MapOutline.Row] = []
    }

    private static let mostTabs: Int = 5
    /// More read better as rows.
    private static let mostButtons: Int = 3

    private let map: AppMap
    private let topology: Topology
    private let thumbnails: [NodeID: Thumbnail]

    init(_ map: AppMap, of topology: Topology, thumbnails: [NodeID: Thumbnail]) {
        (self.map, self.topology, self.thumbnails) = (map, topology, thumbnails)
    }

    private var outline: MapOutline { map.outline }

    /// A tab bar, an alert and one of the system's screens have nothing of their own to sketch.
    func isPhone(_ id: NodeID) -> Bool {
        guard let screen = topology.screen(id) else { return false }
        let isTabBar = map.moves[id]?.contains { $0.kind == .tab } == true
        return thumbnails[id] != nil || !screen.elements.isEmpty && screen.role != .alert
            || screen.role == .page && !isTabBar
    }

    func phone(of id: NodeID) -> Phone? { isPhone(id) ? sketch(of: id) : nil }

    /// Of any node, or of launch.
    func sketch(of id: NodeID?) -> Phone {
        let screen = id.flatMap(topology.screen)
        let isDesign = topology.graph.coverage == nil
        var candidates = SketchItems(id.flatMap { thumbnails[$0] } == nil ? screen?.elements ?? [] : []).candidates
        for moves in links(from: id) { attach(moves, to: &candidates) }
        for move in id.map(topology.moves(from:)) ?? [] where move.kind.isBack { attach(back: move, to: &candidates) }
        candidates.removeAll { $0.isOptional && $0.links.isEmpty && $0.item.back == nil }

        if candidates.count(where: { $0.item.kind == .button && ($0.item.text != nil || !$0.links.isEmpty) })
            > Self.mostButtons
        {
            for index in candidates.indices where candidates[index].item.kind == .button {
                let isShown = candidates[index].item.text != nil || !candidates[index].links.isEmpty
                if isShown { candidates[index].item.kind = .row }
            }
        }

        var phone = Phone(sketch: id.map(frame) ?? Sketch())
        phone.sketch.title = screen?.title ?? (isDesign ? screen?.name : nil)
        var bar = candidates.filter(\.isInBar)
        let leaving = bar.indices.filter { bar[$0].item.back != nil && bar[$0].links.isEmpty }
        let leading = bar.count > 1 || leaving.isEmpty || !phone.sketch.hasBackButton ? leaving.first : nil
        phone.sketch.leading = leading.map { bar.remove(at: $0).item }
        let trailing = bar.firstIndex { !$0.links.isEmpty } ?? bar.lastIndex { $0.item.text != nil } ?? bar.indices.last
        let opening = trailing.map { items(for: bar.remove(at: $0), on: id, &phone.rows) } ?? []
        phone.sketch.trailing = opening.first
        let rest = bar.filter { !$0.links.isEmpty || $0.item.back != nil } + candidates.filter { !$0.isInBar }
        phone.sketch.items = opening.dropFirst() + rest.flatMap { items(for: $0, on: id, &phone.rows) }
        return phone
    }

    /// The moves with one control and one target. One with no control adds nothing to another that has the same target.
    private func links(from id: NodeID?) -> [[ScreenMoves.Move]] {
        let moves = map.moves[id] ?? []
        let byTarget = Dictionary(grouping: moves, by: \.to)
        return moves.map(\.to).uniqued().flatMap { target in
            let own = byTarget[target] ?? []
            let controls: [String?] = own.compactMap(\.control).uniqued()
            guard !controls.isEmpty else { return [own] }
            return controls.map { control in
                own.filter { $0.control == control || $0.control == nil && control == controls[0] }
            }
        }
    }

    private func attach(_ moves: [ScreenMoves.Move], to candidates: inout [Candidate]) {
        guard let first = moves.first else { return }
        let (control, type) = (moves.lazy.compactMap(\.control).first, topology.typeName(of: first.to))
        let isRow = moves.contains { SystemTrigger($0.trigger) == .row }
        let named = candidates.indices.filter {
            candidates[$0].isControl && control.map(candidates[$0].wordings.contains) == true
        }
        let opening = candidates.indices.filter {
            candidates[$0].opens.contains(type) && (control == nil || candidates[$0].item.text == nil)
        }
        let data = candidates.indices.filter {
            isRow && control == nil && candidates[$0].item.isData && candidates[$0].item.kind == .row
        }
        // A row that reads as the target's title is the likeliest control where none is known.
        let title = control == nil && first.origin == .screen ? topology.screen(first.to)?.title : nil
        let titled = candidates.indices.filter {
            title != nil && candidates[$0].item.text == title && [.row, .button].contains(candidates[$0].item.kind)
        }
        let fitting = [
            named.filter(opening.contains), named.filter { candidates[$0].item.kind != .text }, named, opening, titled,
            data,
        ]
        guard let found = fitting.first(where: { !$0.isEmpty }) else {
            let cause = moves.lazy.compactMap(RowWording(topology: topology).cause).first
            let isButton = first.kind == .root
            var item = Sketch.Item(
                kind: control == nil && !isRow ? .event : isButton && !isRow ? .button : .row, text: control)
            if item.kind == .event {
                item.text =
                    cause ?? [.tab: "a tab", .embed: "inside it"][first.kind]
                    ?? (first.origin == .entry ? "on opening" : "a tap")
            }
            if let same = candidates.lastIndex(where: { $0.item == item && !$0.links.isEmpty }) {
                return candidates[same].links.append(moves)
            }
            candidates.append(
                Candidate(
                    item: item, wordings: [control].compactMap(\.self), opens: [], isOptional: false, isInBar: false,
                    links: [moves]))
            return
        }
        let index = found.first { !candidates[$0].isOptional } ?? found[0]
        if let known = candidates[index].links.firstIndex(where: { $0.first?.to == first.to }) {
            candidates[index].links[known] += moves
        } else {
            candidates[index].links.append(moves)
        }
        // An icon goes by its control's text. A row of data has none.
        if !candidates[index].item.isData { candidates[index].item.text = candidates[index].item.text ?? control }
        if candidates[index].item.kind == .text { candidates[index].item.kind = .row }
    }

    private func attach(back move: Transition, to candidates: inout [Candidate]) {
        guard let control = move.control else { return }
        guard let index = candidates.firstIndex(where: { $0.isControl && $0.wordings.contains(control) }) else {
            // Where the screen itself is known, this is an icon in its bar or a button of an alert.
            guard topology.screen(move.from)?.elements.isEmpty != false else {
                let icon = candidates.firstIndex { $0.isInBar && $0.item.text == nil && $0.links.isEmpty }
                if let icon { candidates[icon].item.back = candidates[icon].item.back ?? move.kind }
                return
            }
            let item = Sketch.Item(kind: .button, text: control, back: move.kind)
            candidates.append(Candidate(item: item, wordings: [control], opens: [], isOptional: false, isInBar: false))
            return
        }
        candidates[index].item.back = candidates[index].item.back ?? move.kind
    }

    /// The candidate, and one more line for each further screen that it leads to.
    private func items(for candidate: Candidate, on id: NodeID?, _ rows: inout [MapOutline.Row]) -> [Sketch.Item] {
        guard !candidate.links.isEmpty else { return [candidate.item] }
        let links = candidate.links.compactMap { moves in
            moves.first.map { MapOutline.Row(target: $0.to, moves: moves) }
        }
        return links.enumerated().map { position, link in
            var (item, row) = (position == 0 ? candidate.item : Sketch.Item(kind: .alternative), link)
            let isParent = outline.parents[link.target] == id.map(MapOutline.Card.node) ?? .launch
            row.isHome = isParent && outline.arrivals[link.target].map(link.moves.contains) == true
            item.row = rows.count
            rows.append(row)
            return item
        }
    }

    /// What the way to a screen puts around it.
    private func frame(of id: NodeID) -> Sketch {
        var sketch = Sketch()
        let way = sequence(first: id) { outline.arrivals[$0]?.from }.lazy.compactMap { outline.arrivals[$0] }
        if let opening = way.first(where: { ![.push, .show, .embed].contains($0.kind) }), opening.kind == .present {
            let styles = opening.transitions.map { topology.graph.transitions[$0].style }
            sketch.isSheet = !styles.contains(.fullScreen)
        }
        guard let arrival = outline.arrivals[id] else { return sketch }
        sketch.hasBackButton = arrival.kind == .push && arrival.from != nil
        guard arrival.kind == .tab, arrival.from.map(isPhone) != true else { return sketch }
        let tabs = (map.moves[arrival.from] ?? []).filter { $0.kind == .tab }.uniqued(by: \.to)
        let position = tabs.firstIndex { $0.to == id } ?? 0
        let shown = tabs.prefix(Self.mostTabs - 1) + tabs.dropFirst(max(position, Self.mostTabs - 1)).prefix(1)
        sketch.tabs = shown.map { $0.control ?? topology.screen($0.to)?.title ?? topology.name(of: $0.to) }
        sketch.selectedTab = min(position, Self.mostTabs - 1)
        return sketch
    }
}
