import GraphvizKit

/// Puts each card of a map to the right of its parent or, where that would leave columns half empty, below it or
/// further on.
struct MapColumns: Sendable {
    /// A card with all that is below it. With no cards, it is the line to `top` passing through the column.
    struct Stack: Sendable {
        let top: Int
        var cards: [Int] = []
    }

    /// What shape the whole should have.
    enum Packing: Sendable {
        case page, slide
        /// One card after the other.
        case strip
    }

    static let gap: Double = 12
    /// A column's share of the picture beyond its cards.
    private static let gutter: Double = 50
    /// In square points, since a card beside its parent is the easiest to follow.
    private static let priceBelow: Double = 6000
    private static let priceOfPassing: Double = 30_000
    /// A map that is smaller than a window gains nothing by being packed.
    private static let smallArea: Double = 200_000

    /// For each column, from top to bottom.
    private(set) var stacks: [[Stack]] = []
    private(set) var isBelow: [Bool]
    private var sizes: [Point]
    private let lines: [[Diagram.Edge]]
    private let tabs: Set<Int>
    private let parents: [Int: Int]
    /// Two lines that left a phone on its left would share a trunk, and so hide which control leads where.
    private let phones: Set<Int>
    private let packing: Packing
    /// The number of cards on the longest way on from each.
    private var depths: [Int]

    /// Parents come before their children.
    init(_ diagram: Diagram, sizes exact: [Point]) {
        // Rough sizes and fixed steps of height keep one more row from changing the choice.
        let sizes = exact.map { Point(x: ($0.x / 40).rounded(.up) * 40, y: max(1, ($0.y / 64).rounded()) * 64) }
        var lines: [[Diagram.Edge]] = Array(repeating: [], count: sizes.count)
        for edge in diagram.edges { lines[edge.from].append(edge) }
        (self.sizes, self.lines, tabs) = (sizes, lines, Set(diagram.edges.filter { $0.line == .tab }.map(\.to)))
        parents = Dictionary(diagram.edges.map { ($0.to, $0.from) }, uniquingKeysWith: min)
        (phones, packing) = (Set(diagram.nodes.indices.filter { diagram.nodes[$0].sketch != nil }), diagram.packing)
        (isBelow, depths) = (sizes.map { _ in false }, sizes.map { _ in 1 })
        for edge in diagram.edges.reversed() { depths[edge.from] = max(depths[edge.from], depths[edge.to] + 1) }
        let children = Set(diagram.edges.map(\.to))
        let roots = sizes.indices.filter { !children.contains($0) }
        let plain = filled(from: roots, upTo: nil)

        let total = sizes.reduce(0) { $0 + $1.y + Self.gap }
        let heights = Array(sequence(first: 150.0) { $0 < total ? $0 * 1.1 : nil })
        let all =
            [plain]
            + (plain.size.x * plain.size.y < Self.smallArea && diagram.mapWidth == nil || packing == .strip
                ? [] : heights.map { filled(from: roots, upTo: $0) })
        let fitting = all.filter { $0.widestCase <= diagram.mapWidth ?? .infinity }
        let best = fitting.min { $0.cost < $1.cost } ?? filled(from: roots, upTo: .infinity)
        (stacks, isBelow, self.sizes) = (best.stacks, best.isBelow, exact)
    }

    func height(of cards: [Int]) -> Double { max(0, cards.reduce(-Self.gap) { $0 + sizes[$1].y + Self.gap }) }

    func height(of column: [Stack]) -> Double { column.reduce(-Self.gap) { $0 + height(of: $1.cards) + Self.gap } }

    var size: Point {
        let widths = stacks.map { $0.flatMap(\.cards).map { sizes[$0].x }.max() ?? 0 }
        return Point(x: widths.reduce(0) { $0 + $1 + Self.gutter }, y: stacks.map(height).max() ?? 0)
    }

    /// With the picture's margins, were every line to need a lane of its own.
    private var widestCase: Double {
        size.x
            + stacks.reduce(0) { width, column in
                let trunks =
                    column.map { $0.cards.count { card in lines[card].count { isBelow[$0.to] } > 1 } }.max() ?? 0
                return width + MapRouting.laneWidth * Double(column.count - 1) + MapRouting.trunkWidth * Double(trunks)
            }
    }

    /// A long strip is harder to take in than a square of the same area.
    private var cost: Double {
        let size = size
        let ratio = max(size.x / max(size.y, 1) / 2, size.y / max(size.x, 1) / 1.2, 1)
        let area = size.x * size.y * (phones.isEmpty ? ratio.squareRoot() : ratio)
        let side = max(size.x, (size.y + 100) * 16 / 9)
        return (packing == .slide ? side * side : area) + Self.priceBelow
            * Double(isBelow.count { $0 }) + Self
            .priceOfPassing * (phones.isEmpty || packing == .slide ? 1 : 1.5)
            * Double(stacks.joined().count(where: \.cards.isEmpty))
    }

    /// Fills each column up to `limit`, first with the cards from which the way on is longest.
    private func filled(from roots: [Int], upTo limit: Double?) -> MapColumns {
        var result = self
        var tops = roots
        while !tops.isEmpty {
            // Phones are too large to leave a column emptier than one that had to be higher.
            let highest = phones.isEmpty || limit == nil ? 0 : result.stacks.map(height).max() ?? 0
            var room = max(limit ?? 0, highest) - height(of: tops)
            let passing = limit == nil || result.stacks.isEmpty ? [] : putOff(tops, &room)
            var open = tops.filter { !passing.contains($0) }.flatMap(units)
            while let next = open.indices.max(by: { depth(of: open[$0]) < depth(of: open[$1]) }), room > 0 {
                let unit = open.remove(at: next)
                guard height(of: unit) + Self.gap <= room else { continue }
                room -= height(of: unit) + Self.gap
                for card in unit { result.isBelow[card] = true }
                if let phone = parents[unit[0]], phones.contains(phone) { open.removeAll { parents[$0[0]] == phone } }
                open += unit.flatMap(units)
            }
            let stacks = tops.map { Stack(top: $0, cards: passing.contains($0) ? [] : result.cards(under: $0)) }
            result.stacks.append(stacks)
            tops = stacks.flatMap {
                $0.cards.isEmpty ? [$0.top] : $0.cards.flatMap { lines[$0].map(\.to) }.filter { !result.isBelow[$0] }
            }
        }
        return result
    }

    /// The cards to leave for the next column, so that the others fit. On a page of cards, at least half stay.
    private func putOff(_ tops: [Int], _ room: inout Double) -> Set<Int> {
        var passing: Set<Int> = []
        let isTight = packing == .slide || !phones.isEmpty
        let candidates = tops.filter { !tabs.contains($0) || packing == .slide || isTight && tabs.count > 6 }.sorted {
            (depths[$0], -sizes[$0].y, $0) < (depths[$1], -sizes[$1].y, $1)
        }
        for card in candidates.prefix(isTight ? tops.count - 1 : tops.count / 2) where room < 0 {
            passing.insert(card)
            room += sizes[card].y
        }
        return passing
    }

    /// A card's children, of which the tabs stay together.
    private func units(under card: Int) -> [[Int]] {
        guard packing != .slide, !phones.contains(card) else { return lines[card].map { [$0.to] } }
        // A tab bar above its phones would push them out of their rows.
        let tabs = lines[card].filter { $0.line == .tab && phones.isEmpty }.map(\.to)
        return (tabs.isEmpty ? [] : [tabs]) + lines[card].filter { $0.line != .tab }.map { [$0.to] }
    }

    private func depth(of unit: [Int]) -> Int { unit.reduce(0) { max($0, depths[$1]) } }

    private func cards(under top: Int) -> [Int] {
        var (order, pending): ([Int], [Int]) = ([], [top])
        while let card = pending.popLast() {
            order.append(card)
            pending += lines[card].map(\.to).filter { isBelow[$0] }.reversed()
        }
        return order
    }
}
