import FlowGraph
import FlowSupport

/// A design and its code in the design's ids, and what each lacks of the other.
struct DriftSearch {
    /// A finding lists this many unresolved calls at most.
    private static let mostDoubts: Int = 5
    /// A design that mends a wrong scan must not be told only to undo that.
    private static let otherwise: String = #", or if the scan is wrong use "corrections" in .flowmap.json"#

    /// As it was written, with its implied entries still implied.
    private let declared: Topology
    private let design: MoveIndex
    private let code: MoveIndex
    /// The code without its guesses, which can match a design and never differ from it.
    private let known: MoveIndex
    /// Spells the facts of both with the design's names.
    private let notation: FlowNotation
    private let gaps: [NodeID?: [Graph.Unresolved]]

    init(design: Graph, code: Graph) {
        declared = Topology(design)
        let scanned = Topology(code)
        let translated = NodeMatching(scanned, declared).translate(scanned.explicitGraph, into: design)
        self.design = MoveIndex(Topology(declared.explicitGraph))
        self.code = MoveIndex(Topology(translated))
        known = translated.hasGuesses ? MoveIndex(Topology(translated.withoutGuesses)) : self.code
        notation = FlowNotation(
            Graph(
                name: design.name, coordinators: design.coordinators + translated.coordinators,
                screens: design.screens + translated.screens))
        gaps = Dictionary(grouping: translated.unresolved, by: \.coordinator)
    }

    var findings: [Finding] {
        (undeclaredNodes + undeclaredMoves + missingNodes + missingMoves + deepLinks).uniqued { [$0.rule, $0.subject] }
    }

    private var undeclaredNodes: [Finding] {
        let graph = code.topology.graph
        let coordinators = graph.coordinators.filter { !isShared($0.id) }.map { found in
            let line = notation.call(
                for: Graph.Coordinator(id: found.id, name: found.name, type: found.type, implied: found.implied)
            ).line
            let what = found.implied ? "the screens that no coordinator shows" : name(found.id)
            return undeclared(what, line: line, in: nil, at: found.source, about: found.id.rawValue)
        }
        let screens = graph.screens.filter { isShared($0.coordinator) && declared.screen($0.id) == nil }
        return coordinators
            + screens.map { found in
                let screen = Graph.Screen(
                    id: found.id, name: found.name, type: found.type, coordinator: found.coordinator, role: found.role)
                return undeclared(
                    name(found.id), line: notation.call(for: screen).line, in: found.coordinator, at: found.source,
                    about: found.id.rawValue)
            }
    }

    private var undeclaredMoves: [Finding] {
        known.topology.graph.transitions.compactMap { move in
            guard isShared(code.topology.owner(of: move.from)), !move.kind.isBack || move.origin == .screen,
                !design.has(move, of: code),
                // A design that leaves a trigger open allows any, once the scan has found it.
                design.untriggeredMove(like: move, of: code) == nil
                    || known.untriggeredMove(like: move, of: code) != nil
            else { return nil }
            var plain = move
            plain.lifetime = nil
            return undeclared(
                words(for: move, in: code), line: notation.call(for: plain).line, in: move.from, at: move.source,
                about: subject(of: move))
        }
    }

    private var missingNodes: [Finding] {
        let coordinators = declared.graph.coordinators.filter { !isShared($0.id) }.map { coordinator in
            missing(
                name(coordinator.id), line: notation.call(for: coordinator).line, at: coordinator.source,
                about: coordinator.id.rawValue, doubts: doubts(in: nil, about: coordinator.id))
        }
        let screens = declared.graph.screens.filter {
            isShared($0.coordinator) && code.topology.screen($0.id) == nil
        }
        return coordinators
            + screens.map { screen in
                missing(
                    "\(name(screen.id)) in \(name(screen.coordinator))", line: notation.call(for: screen).line,
                    at: screen.source, about: screen.id.rawValue,
                    doubts: doubts(in: screen.coordinator, about: screen.id))
            }
    }

    private var missingMoves: [Finding] {
        declared.graph.transitions.compactMap { move in
            let owner = declared.owner(of: move.from)
            guard !move.guessed, isShared(owner), !code.has(move, of: design) else { return nil }
            let startsMissingChild = declared.isStart(move) && move.to.map(isShared) == false
            var doubts = doubts(in: startsMissingChild ? nil : owner, about: move.to)
            if let found = code.untriggeredMove(like: move, of: design) {
                doubts = [
                    Finding.Note(message: "the code has this move, but its trigger is not known", source: found.source)
                ]
            } else if move.origin == .entry, known.topology.coordinator(owner)?.hasUnknownEntry == true,
                !startsMissingChild
            {
                doubts = [
                    Finding.Note(
                        message: "the entry of \(name(owner)) is not known", source: code.topology.source(of: owner))
                ]
            } else if !move.kind.isForward, isInCode(move.from) {
                doubts = [
                    Finding.Note(
                        message: "a scan does not see every way of going back or switching tabs",
                        source: code.topology.source(of: move.from))
                ]
            }
            return missing(
                words(for: move, in: design), line: notation.call(for: move).line, at: move.source,
                about: subject(of: move),
                doubts: doubts)
        }
    }

    private var deepLinks: [Finding] {
        struct Key: Hashable {
            let pattern: DeepLinkPattern
            let to: NodeID
        }
        // A link to a coordinator and one to its entry are the same link.
        func key(_ link: Graph.DeepLink) -> Key {
            let entries = declared.entries(of: link.to)
            return Key(pattern: DeepLinkPattern(link.pattern), to: entries.count == 1 ? entries[0] : link.to)
        }
        func words(_ link: Graph.DeepLink) -> String { "the deep link \(link.pattern.quoted) to \(name(link.to))" }
        let (stated, found) = (
            declared.graph.deepLinks, code.topology.graph.deepLinks
        )
        // A bare path and a whole URL that ends in it are the same link too.
        func bareKeys(_ key: Key) -> [Key] { key.pattern.bareForms.map { Key(pattern: $0, to: key.to) } }
        func links(_ links: [Graph.DeepLink], notAmong others: [Graph.DeepLink]) -> [Graph.DeepLink] {
            let keys = Set(others.map(key))
            let bare = Set(keys.flatMap(bareKeys))
            return links.filter { link in
                !link.guessed && !bare.contains(key(link)) && keys.isDisjoint(with: [key(link)] + bareKeys(key(link)))
            }
        }
        let unseen = Finding.Note(message: "the scan found no deep link that the code spells out")
        return links(found, notAmong: stated).map {
            undeclared(
                words($0), line: notation.call(for: $0).line, in: nil, at: $0.source, about: "\($0.pattern) to \($0.to)"
            )
        }
            + links(stated, notAmong: found).map {
                missing(
                    words($0), line: notation.call(for: $0).line, at: $0.source, about: "\($0.pattern) to \($0.to)",
                    doubts: found.allSatisfy(\.guessed) ? [unseen] : [])
            }
    }

    private func undeclared(
        _ what: String, line: String, in node: NodeID?, at source: SourcePosition?, about subject: String
    )
        -> Finding
    {
        let place =
            node.map { node in
                let isDeclared = declared.screen(node) != nil || isShared(node)
                let name = (isDeclared ? declared : code.topology).name(of: node)
                return "\(isShared(node) ? "Coordinator" : "Screen")(\(name.quoted))"
            } ?? "the flow"
        let target = node.flatMap {
            declared.source(of: $0) ?? declared.source(of: code.topology.owner(of: $0))
        }
        return Drift.undeclared.finding(
            "the design lacks \(what); add \(line) to \(place)\(Self.otherwise)", at: source, about: subject,
            notes: target.map { [Finding.Note(message: "add it here", source: $0)] } ?? [])
    }

    private func missing(
        _ what: String, line: String, at source: SourcePosition?, about subject: String, doubts: [Finding.Note]
    )
        -> Finding
    {
        doubts.isEmpty
            ? Drift.notInSource.finding(
                "the code lacks \(what); remove \(line)\(Self.otherwise)", at: source, about: subject)
            : Drift.unverified.finding("the scan could not verify \(what)", at: source, about: subject, notes: doubts)
    }

    /// What is unresolved in a coordinator, or else anywhere and names the node.
    private func doubts(in coordinator: NodeID?, about node: NodeID?) -> [Finding.Note] {
        let unresolved =
            coordinator.flatMap { gaps[$0] }
            ?? node.map { node in
                let name = NodeMatching.plain(declared.typeName(of: node))
                return code.topology.graph.unresolved.filter { gap in
                    gap.message.split { !$0.isLetter && !$0.isNumber }.contains {
                        NodeMatching.isType(String($0), for: name)
                    }
                }
            } ?? []
        return unresolved.prefix(Self.mostDoubts).map { Finding.Note(message: $0.message, source: $0.source) }
    }

    /// Whether both have this coordinator.
    private func isShared(_ node: NodeID) -> Bool { declared.coordinator(node) != nil && isInCode(node) }

    private func isInCode(_ node: NodeID) -> Bool {
        code.topology.coordinator(node) != nil || code.topology.screen(node) != nil
    }

    private func name(_ node: NodeID) -> String { (isInCode(node) ? code.topology : declared).typeName(of: node) }

    private func words(for move: Transition, in index: MoveIndex) -> String {
        let mover = index.topology.isImplied(move.from) ? "the app" : name(move.from)
        return "\(mover)'s move to \(index.topology.effect(of: move, naming: name))"
    }

    private func subject(of move: Transition) -> String {
        [move.from.rawValue, move.kind.rawValue, move.style?.rawValue, move.to?.rawValue].compactMap { $0 }.joined(
            separator: " ")
    }
}
