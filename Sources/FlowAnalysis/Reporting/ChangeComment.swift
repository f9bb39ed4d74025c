import FlowGraph
import FlowSupport

extension GraphDiff {
    /// A comment for a pull request: the screens that came and went with the way to each, then the moves.
    public var markdown: String { ChangeComment(self).text }
}

/// One comment on a pull request, with what matters most first.
package struct ChangeComment {
    private static let mostScreensOnAWay: Int = 6

    /// A Mermaid flowchart.
    package var picture: String?
    package var review: ChangeReview?
    package var affected: AffectedScreens?
    /// What could not be compared.
    package var cautions: [String] = []
    package let diff: GraphDiff

    package init(_ diff: GraphDiff) { self.diff = diff }

    private var union: Graph { diff.union }

    package var text: String {
        let (screens, others) = (diff.screenEntries, diff.entries.filter(diff.isNavigation))
        let rest = others.filter { !screens.contains($0) }
        let (moves, nodes) = (rest.filter(\.fact.isMove), rest.filter { !$0.fact.isMove })
        let opening = others.isEmpty ? "None." : tally(screens: screens, moves: moves, others: nodes)
        let (added, removed) = (screens.filter { $0.change == .added }, screens.filter { $0.change == .removed })
        let inJSON = "`--format json`"
        var layout = CommentLayout()
        layout.add("## Navigation changes\n\n\(opening)")
        layout.addList(cautions.map { "- \(Self.prose($0))" }, under: "Not compared")
        layout.addList(items(for: added, in: diff.newTopology), under: "Screens added", restIn: inJSON)
        layout.addList(items(for: removed, in: diff.oldTopology), under: "Screens removed", restIn: inJSON)
        if let picture, !others.isEmpty {
            layout.add(
                "```mermaid\n\(picture)```",
                orElse: "The picture is too large for a comment; `--format mermaid` has it.")
        }
        layout.addList(moves.map(item).uniqued(), under: "Moves", restIn: inJSON)
        layout.addList(nodes.map(item), under: "Other changes", restIn: inJSON)
        layout.addList(review?.newFindings.map(item) ?? [], under: "New findings", restIn: "`flowmap check`")
        layout.addList(review?.goneFindings.map(item) ?? [], under: "Findings that are gone")
        layout.addList(
            review?.gaps.map(item) ?? [], under: "Changed files with navigation that the scan could not follow",
            restIn: "`flowmap scan --verbose`")
        if let affected {
            layout.addFoldedList(
                affected.entries.map { item($0, in: affected.topology) }
                    + affected.shared.map { "- Nearly every screen uses \(Self.span($0.file))" },
                summary: "What to test again: \(counted(affected.entries.count, "screen"))",
                restIn: "`flowmap affected`")
        }
        let minor = diff.entries.filter { !diff.isNavigation($0) }.map(item)
        layout.addFoldedList(
            minor, summary: "\(counted(minor.count, "change")) to lifetimes, closures or names in the code",
            restIn: inJSON)
        return layout.text
    }

    private func tally(screens: [GraphDiff.Entry], moves: [GraphDiff.Entry], others: [GraphDiff.Entry]) -> String {
        let counts = [("screen", screens), ("move", moves)].flatMap { noun, entries in
            GraphDiff.Change.allCases.compactMap { change in
                let count = entries.count { $0.change == change }
                return count == 0 ? nil : "\(counted(count, noun)) \(change.rawValue)"
            }
        }
        return (counts + (others.isEmpty ? [] : [counted(others.count, "other change")])).joined(separator: ", ") + "."
    }

    /// Pages come before alerts and Apple's own screens.
    private func items(for entries: [GraphDiff.Entry], in topology: Topology) -> [String] {
        let screens: [Graph.Screen] = entries.compactMap {
            if case .screen(let index) = $0.fact { union.screens[index] } else { nil }
        }
        guard !screens.isEmpty else { return [] }
        let journeys = Journeys(topology)
        let isOwn = { (screen: Graph.Screen) in screen.role == .page || screen.role == .container }
        return (screens.filter(isOwn) + screens.filter { !isOwn($0) }).map { screen in
            let name = "- **\(Self.span(screen.name))**" + (isOwn(screen) ? "" : " (\(screen.role.rawValue))")
            guard let way = journeys.directionsFromLaunch(to: screen.id, limit: 4 * Self.mostScreensOnAWay),
                let last = way.steps.last
            else {
                return name + ": no known way leads there from launch"
            }
            let names = way.steps.suffix(Self.mostScreensOnAWay).map {
                Self.span(topology.name(of: $0.node)).marked(asGuess: $0.guessed)
            }
            let start = way.start == nil || way.steps.count > names.count ? "…" : "Launch"
            return "\(name): \(Self.prose(last.instruction))\n  - \(([start] + names).joined(separator: " → "))"
        }
    }

    private func item(_ entry: GraphDiff.Entry) -> String {
        let details = entry.details.map { detail in
            "  - \(detail.property): \(detail.old.map(Self.span) ?? "none") → \(detail.new.map(Self.span) ?? "none")"
        }
        return (["- **\(entry.change.rawValue.withCapital)** \(words(for: entry.fact))"] + details).joined(
            separator: "\n")
    }

    private func item(_ entry: AffectedScreens.Entry, in topology: Topology) -> String {
        let steps = entry.way?.steps.map { Self.prose($0.instruction).marked(asGuess: $0.guessed) }
        return "- **\(Self.span(topology.name(of: entry.screen)))**: "
            + (steps?.joined(separator: " → ") ?? "no known way leads there from launch")
    }

    private func item(_ finding: Finding) -> String {
        "- **\(finding.rule)**: \(Self.prose(finding.message))" + Self.place(finding.source)
    }

    private func item(_ gap: Finding.Note) -> String { "- \(Self.prose(gap.message))" + Self.place(gap.source) }

    private func words(for fact: GraphDiff.Fact) -> String {
        func name(_ node: NodeID) -> String { Self.span(diff.topology.name(of: node)) }
        func name(_ holder: Holder) -> String {
            name(holder.node)
                + (holder.part == .itself ? "" : holder.part == .viewModel ? "'s view model" : "'s presenter")
        }
        switch fact {
        case .root(let index): return "launch point \(name(union.roots[index].to))"
        case .coordinator(let index):
            return
                "\(union.coordinators[index].implied ? "group" : "coordinator") \(name(union.coordinators[index].id))"
        case .screen(let index):
            let screen = union.screens[index]
            return "screen \(name(screen.id))"
                + (diff.topology.isImplied(screen.coordinator) ? "" : " in \(name(screen.coordinator))")
        case .transition(let index):
            let move = union.transitions[index]
            return "move from " + diff.topology.sentence(for: move, naming: name, quoting: Self.span)
                + (move.lands.map { ", landing on \(name($0))" } ?? "")
        case .deepLink(let index):
            return "deep link \(Self.span(union.deepLinks[index].pattern)) to \(name(union.deepLinks[index].to))"
                .marked(asGuess: union.deepLinks[index].guessed)
        case .reference(let index):
            let reference = union.references[index]
            return "\(reference.strength.rawValue) reference from \(name(reference.from)) to \(name(reference.to))"
        }
    }

    private static func place(_ source: SourcePosition?) -> String {
        source.map { " (\(span("\($0.file):\($0.line)")))" } ?? ""
    }

    /// GitHub makes a mention of `@name` and a link of `#1` anywhere but in code, however they are escaped.
    private static func prose(_ text: String) -> String {
        text.contains { $0 == "@" || $0 == "#" } ? span(text) : Escaping.markdown(text, startsLine: true)
    }

    private static func span(_ text: String) -> String {
        !text.isEmpty && Escaping.fitsCodeSpan(text) ? "`\(text)`" : "<code>\(Escaping.markdown(text))</code>"
    }
}
