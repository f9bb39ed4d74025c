import FlowGraph

/// Which fact of an old graph became which of a new one. Both use the same ids.
struct FactPairings {
    private let new: Graph
    private var roots: Pairing<Graph.Root>
    private var coordinators: Pairing<Graph.Coordinator>
    private var screens: Pairing<Graph.Screen>
    private var transitions: Pairing<Transition>
    private var deepLinks: Pairing<Graph.DeepLink>
    private var references: Pairing<Reference>

    init(old: Graph, new: Graph) {
        self.new = new
        roots = Pairing(old.roots, new.roots)
        roots.pair { [$0.to.rawValue] + $0.properties.map(\.value) }
        roots.pair(by: \.to)
        coordinators = Pairing(old.coordinators, new.coordinators)
        coordinators.pair(by: \.id)
        screens = Pairing(old.screens, new.screens)
        screens.pair(by: \.id)
        transitions = Pairing(old.transitions, new.transitions)
        // Being a guess is no property, but of two equal moves it tells which one came or went.
        transitions.pair { $0.guessed ? nil : $0.ends + $0.properties.map(\.value) }
        transitions.pair { $0.ends + $0.properties.map(\.value) }
        transitions.pair { $0.control == nil ? nil : $0.ends + [$0.kind.rawValue, $0.trigger, $0.control] }
        transitions.pair { $0.ends + [$0.kind.rawValue, $0.trigger, $0.sender?.rawValue, $0.lands?.rawValue] }
        transitions.pair { $0.control == nil ? nil : $0.ends + [$0.control] }
        transitions.pair { $0.ends + [$0.kind.rawValue, $0.trigger] }
        transitions.pair { $0.ends + [$0.trigger] }
        transitions.pair { $0.ends + [$0.kind.rawValue] }
        transitions.pair { $0.to == nil ? nil : $0.ends }
        deepLinks = Pairing(old.deepLinks, new.deepLinks)
        deepLinks.pair { [$0.pattern, $0.to.rawValue, $0.summary, $0.lands?.rawValue] }
        deepLinks.pair { [$0.pattern, $0.to.rawValue] }
        references = Pairing(old.references, new.references)
        references.pair { Reference(from: $0.from, to: $0.to, strength: $0.strength, via: $0.via) }
        references.pair { [$0.from, $0.to] }
    }

    var union: Graph {
        var union = new
        union.roots += roots.onlyLeft
        union.coordinators += coordinators.onlyLeft
        union.screens += screens.onlyLeft
        union.transitions += transitions.onlyLeft
        union.deepLinks += deepLinks.onlyLeft
        union.references += references.onlyLeft
        return union
    }

    var entries: [GraphDiff.Entry] {
        let rootTabs = reorderedTabs(roots) { $0.kind == .tab ? [] : nil }
        let tabs = reorderedTabs(transitions) { $0.kind == .tab ? [$0.from] : nil }
        let nodes =
            differences(coordinators, GraphDiff.Fact.coordinator) + differences(screens, GraphDiff.Fact.screen)
        let moves =
            differences(roots, GraphDiff.Fact.root, rootTabs)
            + differences(transitions, GraphDiff.Fact.transition, tabs)
        return nodes + moves + differences(deepLinks, GraphDiff.Fact.deepLink)
            + differences(references, GraphDiff.Fact.reference)
    }

    private func differences<Element: ComparedFact>(
        _ pairing: Pairing<Element>, _ fact: (Int) -> GraphDiff.Fact, _ further: [Int: GraphDiff.Detail] = [:]
    ) -> [GraphDiff.Entry] {
        let kept = pairing.right.indices.compactMap { index in
            guard let partner = pairing.partnersOfRight[index] else {
                return GraphDiff.Entry(fact: fact(index), change: .added, details: [])
            }
            var details = zip(pairing.left[partner].properties, pairing.right[index].properties)
                .filter { $0.value != $1.value }
                .map { GraphDiff.Detail(property: $0.name, old: $0.value, new: $1.value) }
            // A scan spells a name out in full where a new type would share the short one.
            if let type = pairing.right[index].properties.first(where: { $0.name == "type" })?.value,
                !details.contains(where: { $0.property == "type" })
            {
                details.removeAll {
                    $0.property == "name" && [$0.old, $0.new].contains(type) && type.hasPrefix($0.old ?? "")
                        && type.hasPrefix($0.new ?? "")
                }
            }
            if let detail = further[index] { details.append(detail) }
            return details.isEmpty ? nil : GraphDiff.Entry(fact: fact(index), change: .changed, details: details)
        }
        return kept
            + pairing.onlyLeft.indices.map {
                GraphDiff.Entry(fact: fact(pairing.right.count + $0), change: .removed, details: [])
            }
    }

    /// The order of tabs is the one order that people see. Tabs that only made room for another have not moved.
    /// `bar` tells the tabs of one bar from those of another, and is `nil` for what is no tab.
    private func reorderedTabs<Element>(
        _ pairing: Pairing<Element>, bar: (Element) -> [NodeID]?
    ) -> [Int: GraphDiff.Detail] {
        func numbers(_ elements: [Element]) -> [Int: Int] {
            var counts: [[NodeID]: Int] = [:]
            var numbers: [Int: Int] = [:]
            for (index, element) in elements.enumerated() {
                guard let bar = bar(element) else { continue }
                counts[bar, default: 0] += 1
                numbers[index] = counts[bar]
            }
            return numbers
        }
        let (old, new) = (numbers(pairing.left), numbers(pairing.right))
        let kept: [(old: Int, new: Int)] = new.keys.sorted().compactMap { index in
            pairing.partnersOfRight[index].flatMap { old[$0] == nil ? nil : ($0, index) }
        }
        var details: [Int: GraphDiff.Detail] = [:]
        for tabs in Dictionary(grouping: kept, by: { bar(pairing.right[$0.new]) }).values {
            for (now, before) in zip(tabs, tabs.map(\.old).sorted())
            where now.old != before && old[now.old] != new[now.new] {
                details[now.new] = GraphDiff.Detail(
                    property: "tab", old: old[now.old].map(String.init), new: new[now.new].map(String.init))
            }
        }
        return details
    }
}

extension Transition {
    fileprivate var ends: [String?] { [from.rawValue, to?.rawValue, after?.rawValue] }
}
