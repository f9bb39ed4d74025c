import FlowGraph

extension Graph {
    /// A valid graph that uses every field, the same for the same seed.
    ///
    /// - Parameters:
    ///   - seed: Picks the graph.
    ///   - size: The most coordinators, and the most screens of each.
    ///   - hasAwkwardText: Whether names and labels include pieces of `awkwardTexts`.
    package static func random(seed: Int, size: Int = 6, hasAwkwardText: Bool = true) -> Graph {
        var maker = RandomGraphMaker(generator: SeededGenerator(seed: seed), hasAwkwardText: hasAwkwardText)
        return maker.graph(size: size)
    }
}

/// Text that means something in Swift, JSON, DOT, XML, Mermaid, Markdown, a path or a shell.
package let awkwardTexts = [
    "\"", "\\", "\\(x)", "\\N", "\"\"\"", "#\"", "'", "`", "<b>", "</script>", "<!--", "]]>", "&amp;", "&", "]",
    "[x](y)",
    "{a|b}", "-->", "%%", "#1;", "*/", "//", "../x", "/", "%2F", "#", "$(x)", "a  b", " lead", "two\nlines",
    "tab\there",
    "cr\rlf", "\u{1}", "\u{2028}", "\"\u{301}", "é", "e\u{301}", "日本語", "שלום", "🛒", "👩‍👩‍👧", "class", "self", "end", "1st",
]

private struct RandomGraphMaker {
    var generator: SeededGenerator
    let hasAwkwardText: Bool

    private static let words = ["Home", "home", "Cart", "Web", "List", "Detail", "Sign In", "Settings", "Flow", "Edit"]

    mutating func graph(size: Int) -> Graph {
        var graph = Graph(name: text(), summary: maybeText(0.3))
        graph.coordinators = siblings(number(1...size), suffix: "Coordinator", in: nil).map { id, name, type in
            Graph.Coordinator(
                id: id, name: name, type: type, summary: maybeText(0.2), scope: maybeCase(0.2), router: maybeText(0.1),
                hasUnknownEntry: chance(0.1), isStartedElsewhere: chance(0.1), lifetime: lifetime(0.2))
        }
        let coordinators = graph.coordinators.map(\.id)
        for coordinator in coordinators {
            graph.screens += siblings(number(0...size), suffix: "View", in: coordinator).map { id, name, type in
                Graph.Screen(
                    id: id, name: name, type: type, coordinator: coordinator, role: maybeCase(0.2) ?? .page,
                    summary: maybeText(0.2), reporting: maybeCase(0.2), closures: texts(0.1), viewModel: maybeText(0.2),
                    image: maybeText(0.05))
            }
        }
        let nodes = coordinators + graph.screens.map(\.id)
        let screens = Dictionary(grouping: graph.screens, by: \.coordinator)
        for coordinator in coordinators {
            let own = screens[coordinator, default: []].map(\.id)
            for from in [coordinator] + own {
                for _ in 0..<number(0...3) {
                    graph.transitions.append(
                        move(
                            from: from, isOwn: from == coordinator, screens: own, coordinators: coordinators,
                            nodes: nodes))
                }
            }
        }
        graph.roots = (0..<number(1...2)).map { _ in
            let kind = pick(Transition.Kind.allCases.filter(\.isForward))
            return Graph.Root(
                to: pick(coordinators), kind: kind, style: kind == .present ? maybeCase(0.7) : nil,
                trigger: maybeText(0.1),
                condition: maybeText(0.1), passing: maybeText(0.1), summary: maybeText(0.1), lifetime: lifetime(0.1))
        }
        graph.deepLinks = (0..<number(0...2)).map { _ in
            Graph.DeepLink(pattern: "app://\(text())", to: pick(nodes), summary: maybeText(0.2))
        }
        let holders =
            nodes.map { Holder(node: $0) } + coordinators.map { Holder(node: $0, part: .presenter) }
            + graph.screens.map { Holder(node: $0.id, part: .viewModel) }
        graph.references = (0..<number(0...size)).map { _ in
            Reference(
                from: pick(holders), to: pick(holders), strength: pick(Reference.Strength.allCases), via: maybeText(0.5)
            )
        }
        graph.unresolved = (0..<number(0...2)).map { _ in
            Graph.Unresolved(
                message: text(), coordinator: chance(0.5) ? pick(coordinators) : nil,
                source: SourcePosition(file: "\(text()).swift", line: number(1...99)))
        }
        addLaterFacts(to: &graph)
        for index in graph.screens.indices { graph.screens[index].title = maybeText(0.3) }
        for index in graph.transitions.indices { graph.transitions[index].control = maybeText(0.3) }
        addScanFacts(to: &graph)
        return graph.inStableOrder()
    }

    /// Guesses, and what only a scan knows of a screen.
    private mutating func addScanFacts(to graph: inout Graph) {
        for index in graph.transitions.indices { graph.transitions[index].guessed = chance(0.15) }
        for index in graph.deepLinks.indices { graph.deepLinks[index].guessed = chance(0.3) }
        for index in graph.screens.indices where chance(0.3) {
            graph.screens[index].declaration = SourcePosition(file: "\(text()).swift", line: number(1...99))
            graph.screens[index].files = texts(0.7).map { "\($0).swift" }
            graph.screens[index].elements = elements(levels: 3)
        }
    }

    private mutating func elements(levels: Int) -> [Graph.Element] {
        (0..<number(0...levels)).map { _ in
            Graph.Element(
                pick(Graph.Element.Kind.allCases), text: maybeText(0.6), elements: elements(levels: levels - 1),
                occasional: chance(0.15), opens: texts(0.2), cut: chance(0.02))
        }
    }

    /// Senders, landings and the implied coordinator, which may each name any screen.
    private mutating func addLaterFacts(to graph: inout Graph) {
        let (screens, coordinators) = (graph.screens.map(\.id), Set(graph.coordinators.map(\.id)))
        guard !screens.isEmpty else { return }
        let last = graph.coordinators.count - 1
        graph.coordinators[last].implied = chance(0.3)
        let shared = graph.screens.filter {
            graph.coordinators[last].implied && $0.coordinator == graph.coordinators[last].id
        }
        for (index, move) in graph.transitions.enumerated() {
            if move.origin != .screen && chance(0.2) { graph.transitions[index].sender = pick(screens) }
            guard move.kind.isForward, let target = move.to, chance(0.2) else { continue }
            if coordinators.contains(target) {
                graph.transitions[index].lands = pick(screens)
            } else if !shared.isEmpty {
                graph.transitions[index].to = pick(shared).id
            }
        }
        for (index, link) in graph.deepLinks.enumerated() where coordinators.contains(link.to) && chance(0.3) {
            graph.deepLinks[index].lands = pick(screens)
        }
    }

    private mutating func move(from: NodeID, isOwn: Bool, screens: [NodeID], coordinators: [NodeID], nodes: [NodeID])
        -> Transition
    {
        let kind = chance(0.4) ? pick([.push, .present]) : pick(Transition.Kind.allCases)
        let startsChild = kind.isForward && (screens.isEmpty || chance(0.3))
        return Transition(
            from: from, to: kind.isBack ? nil : pick(kind == .select ? nodes : startsChild ? coordinators : screens),
            kind: kind, origin: isOwn ? pick([.entry, .event, .unknown]) : .screen,
            style: kind == .present ? maybeCase(0.7) : nil, via: maybeCase(0.1), trigger: maybeText(0.6),
            condition: maybeText(0.15), passing: maybeText(0.15), after: chance(0.1) ? pick(coordinators) : nil,
            summary: maybeText(0.1), lifetime: startsChild ? lifetime(0.2) : nil)
    }

    /// Types repeat, and some are spelled like a sibling's name.
    private mutating func siblings(_ count: Int, suffix: String, in coordinator: NodeID?) -> [(NodeID, String, String?)]
    {
        var names: Set<String> = []
        let drawn: [(name: String, type: String?)] = (0..<count).map { index in
            var name = text()
            while !names.insert(name).inserted { name += " \(index)" }
            return (name, chance(0.5) ? nil : chance(0.8) ? pick(Self.words) + suffix : text())
        }
        return zip(NodeID.make(for: drawn, in: coordinator), drawn).map { ($0, $1.name, $1.type) }
    }

    private mutating func lifetime(_ probability: Double) -> Lifetime? {
        guard chance(probability) else { return nil }
        return Lifetime(
            owner: pick(Lifetime.Owner.allCases), releasedOn: Set(Lifetime.Exit.allCases.filter { _ in chance(0.6) }),
            keptAfter: texts(0.2).map { Lifetime.MissedRelease(event: $0) })
    }

    private mutating func text() -> String {
        guard hasAwkwardText, chance(0.4) else { return pick(Self.words) }
        return (0..<number(1...3)).map { _ in pick(chance(0.7) ? awkwardTexts : Self.words) }.joined()
    }

    private mutating func maybeText(_ probability: Double) -> String? { chance(probability) ? text() : nil }

    private mutating func texts(_ probability: Double) -> [String] {
        chance(probability) ? (0..<number(1...4)).map { _ in text() } : []
    }

    private mutating func maybeCase<Choice: CaseIterable>(_ probability: Double) -> Choice? {
        chance(probability) ? pick(Array(Choice.allCases)) : nil
    }

    private mutating func chance(_ probability: Double) -> Bool { Double(number(0...999)) < probability * 1000 }

    private mutating func pick<Element>(_ elements: [Element]) -> Element { elements[number(0...elements.count - 1)] }

    private mutating func number(_ range: ClosedRange<Int>) -> Int {
        range.lowerBound + Int(generator.next() % UInt64(range.count))
    }
}
