import FlowDescription
import FlowGraph
import FlowSupport

/// Amends the coordinators and screens that corrections declare, and adds those that the scan lacks.
///
/// A new node needs a way in. Otherwise the description of a screen that has since been deleted would bring it back.
final class NodeCorrector {
    private let draft: CorrectionDraft
    private let corrections: Flow
    private let readSources: () -> [[UInt8]]
    private lazy var sources: [[UInt8]] = readSources()
    /// The names and types that the corrections' moves and links lead to.
    private let targets: Set<String>
    private var words: CorrectionWords
    private var addedCount: Int = 0

    init(draft: CorrectionDraft, corrections: Flow, sources: @escaping () -> [[UInt8]]) {
        (self.draft, self.corrections, readSources) = (draft, corrections, sources)
        targets = Set(Self.targets(in: corrections.body))
        words = CorrectionWords(place: corrections.place)
    }

    /// Gives the words that are left: moves, deep links and references.
    func apply() -> CorrectionWords {
        for word in corrections.body {
            guard case .coordinator(let coordinator) = word.content else {
                words.add(word, in: nil)
                continue
            }
            apply(coordinator)
        }
        return words.renaming(draft.renewIDs())
    }

    private func apply(_ word: Coordinator) {
        let known = draft.graph.coordinators.meant(by: word)?.id
        guard let id = known ?? add(word), let index = draft.graph.coordinators.firstIndex(where: { $0.id == id })
        else { return }
        var coordinator = draft.graph.coordinators[index]
        let stated = Graph.Coordinator(word, id: id)
        identify(&coordinator, as: stated, among: draft.graph.coordinators, at: word.place)
        coordinator.amend(with: stated)
        draft.graph.coordinators[index] = coordinator
        var isEntry = known == nil && !word.implied
        for inner in word.body {
            guard case .screen(let screen) = inner.content else {
                words.add(inner, in: id, isCoordinator: true)
                continue
            }
            apply(screen, in: id, isEntry: isEntry)
            isEntry = false
        }
        if known == nil && word.implied && !draft.graph.screens.contains(where: { $0.coordinator == id }) {
            draft.remove(id)
        }
    }

    private func apply(_ word: Screen, in owner: NodeID, isEntry: Bool) {
        let siblings = draft.graph.screens.filter { $0.coordinator == owner }
        // Two words of one type under two names are two screens, as with alerts.
        let free = siblings.filter {
            !words.isDeclared($0.id) || word.type == nil || [word.type, $0.name].contains(word.name)
        }
        let known =
            free.meant(name: word.name, type: word.type)
            ?? siblings.first { word.type == nil && draft.formerNames[$0.id] == word.name }
        guard let id = known?.id ?? add(word, to: owner, isEntry: isEntry),
            let index = draft.graph.screens.firstIndex(where: { $0.id == id })
        else { return }
        var screen = draft.graph.screens[index]
        let stated = Graph.Screen(word, id: id, coordinator: owner)
        identify(&screen, as: stated, among: siblings, at: word.place)
        screen.amend(with: stated, statesRole: word.statesRole)
        draft.graph.screens[index] = screen
        for inner in word.body { words.add(inner, in: id) }
    }

    private func identify<Node: NamedNode>(_ node: inout Node, as stated: Node, among siblings: [Node], at place: Place)
    {
        words.declare(node.id, at: place)
        if let type = stated.type, let scanned = node.type, type != scanned {
            draft.warn(
                "\(node.name.quoted) has the type \(scanned) in the scan, not \(type)", at: SourcePosition(place))
        }
        node.type = node.type ?? stated.type
        // A type that stands in place of a name only says which node is meant.
        guard stated.name != node.name, stated.name != node.type, stated.name != draft.formerNames[node.id] else {
            return
        }
        guard !siblings.contains(where: { $0.name == stated.name }) else {
            return draft.warn(
                "cannot rename \(node.name.quoted), since the name \(stated.name.quoted) is taken",
                at: SourcePosition(place))
        }
        draft.formerNames[node.id] = draft.formerNames[node.id] ?? node.name
        node.name = stated.name
    }

    private func add(_ word: Coordinator) -> NodeID? {
        let coordinator = Graph.Coordinator(word, id: newID())
        let hint = draft.graph.coordinators.hint(for: word.name)
        let absence =
            "the scan has no coordinator \(word.name.quoted)"
            + (hint.isEmpty ? "; to add it, Start it from somewhere" : hint)
        guard mayAdd(coordinator, needsNoMove: word.implied || word.isStartedElsewhere, else: absence, at: word.place)
        else { return nil }
        draft.graph.coordinators.append(coordinator)
        return coordinator.id
    }

    private func add(_ word: Screen, to owner: NodeID, isEntry: Bool) -> NodeID? {
        var screen = Graph.Screen(word, id: newID(), coordinator: owner)
        let unplaced = draft.graph.unplaced?.first { $0.type == word.type ?? word.name }
        screen.type = screen.type ?? unplaced?.type
        guard
            mayAdd(screen, needsNoMove: isEntry || unplaced != nil, else: absence(of: word, in: owner), at: word.place)
        else { return nil }
        draft.graph.screens.append(screen)
        return screen.id
    }

    private func absence(of word: Screen, in owner: NodeID) -> String {
        let (graph, missing) = (draft.graph, "the scan has no screen \(word.name.quoted)")
        let siblings = Dictionary(grouping: graph.screens, by: \.coordinator)
        if let host = graph.coordinators.first(where: {
            $0.id != owner && siblings[$0.id]?.meant(name: word.name, type: word.type) != nil
        }) {
            return "\(missing) here, but \(host.name.quoted) has one"
        }
        let hint = siblings[owner, default: []].hint(for: word.name)
        return missing + (hint.isEmpty ? "; to add it, state a move that leads to it" : hint)
    }

    private func mayAdd(
        _ node: some NamedNode, needsNoMove: Bool, else absence: @autoclosure () -> String, at place: Place
    ) -> Bool {
        if let type = node.type, !sources.contains(where: { $0.names(type) }) {
            draft.warn("the app's source names no type \(type)", at: SourcePosition(place))
            return false
        }
        if needsNoMove || !targets.isDisjoint(with: [node.name, node.type ?? node.name]) { return true }
        draft.warn(absence(), at: SourcePosition(place))
        return false
    }

    /// No real id starts with `#`. It lasts until all names are settled.
    private func newID() -> NodeID {
        addedCount += 1
        return NodeID("#\(addedCount)")
    }

    private static func targets(in body: [Declaration]) -> [String] {
        body.flatMap { word -> [String] in
            switch word.content {
            case .coordinator(let coordinator): targets(in: coordinator.body)
            case .screen(let screen): targets(in: screen.body)
            case .move(let move): [move.target?.text, move.lands?.name].compactMap { $0 }
            case .deepLink(let link): [link.target.text, link.lands?.name].compactMap { $0 }
            case .reference, .removal: []
            }
        }
    }
}

extension [UInt8] {
    /// Whether source text has a type's own name as a whole word.
    fileprivate func names(_ type: String) -> Bool {
        let name = String(type.prefix { $0 != "<" }.split(separator: ".").last ?? "")
        func continuesWord(at index: Int) -> Bool {
            guard indices.contains(index) else { return false }
            let character = Character(Unicode.Scalar(self[index]))
            return character.isLetter || character.isNumber || character == "_"
        }
        var start = 0
        while let found = offset(of: name, from: start) {
            if !continuesWord(at: found - 1) && !continuesWord(at: found + name.utf8.count) { return true }
            start = found + 1
        }
        return false
    }
}
