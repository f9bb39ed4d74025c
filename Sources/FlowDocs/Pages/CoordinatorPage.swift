import FlowAnalysis
import FlowGraph
import FlowSupport

/// The page about one coordinator.
struct CoordinatorPage {
    private static let mostLandings: Int = 4

    let context: PageContext
    let coordinator: Graph.Coordinator

    private var id: NodeID { coordinator.id }
    private var topology: Topology { context.topology }
    private var wording: PageWording { context.wording }
    private var itself: Line { .text(coordinator.implied ? "the app" : "the coordinator") }

    var page: Page {
        let sections = [
            [.bullets(facts), .figure(figure)],
            Block.section(
                "From launch", coordinator.implied ? [] : [context.wayFromLaunch(to: id)]),
            Block.section("Screens", [.table(screens)]),
            Block.section("Transitions", [.table(transitions)]),
            Block.section("Deep links", [context.table(of: context.deepLinks(into: id))]),
            Block.section("Ownership", [.bullets(coordinator.implied ? [] : owners), .table(references)]),
        ]
        return Page(
            id: .coordinator(id), title: coordinator.name.visible, abstract: context.abstract(of: coordinator),
            blocks: sections.flatMap { $0 })
    }

    private var facts: [Line] {
        var facts: [(name: String, value: Line)] = [("Type", .code(coordinator.type))]
        facts += wording.facts(of: coordinator).map { ($0.name, .text($0.value)) }
        for (one, many, links) in [
            ("Parent", "Parents", context.parentLinks(of: id)), ("Child", "Children", context.childLinks(of: id)),
        ] {
            facts.append((links.count == 1 ? one : many, .joining(links)))
        }
        facts.append(("Source", context.source(coordinator.source, namingFile: true)))
        return facts.filter { !$0.value.isEmpty }.map { [.strong("\($0.name):"), .text(" ")] + $0.value }
    }

    private var figure: Figure {
        let names = topology.screens(of: id).map(\.name)
        let content =
            names.isEmpty ? coordinator.implied ? "no screens" : "the coordinators next to it" : listed(names, limit: 8)
        return Figure(subject: .coordinator(id), alt: "The flow of \(coordinator.name), with \(content).")
    }

    private var screens: Table {
        let entries = Set(topology.entries(of: id))
        let rows: [[Line]] = topology.screens(of: id).map { screen in
            let facts: [Line] = wording.facts(of: screen).map { .text("\($0.name): \($0.value)") }
            let hasImage = context.screenshots.thumbnails[screen.id] != nil
            let waysIn = topology.moves(to: screen.id).filter { $0.origin != .entry }
            let known = Set(waysIn.filter { !$0.guessed }.map(\.from))
            let origins: [Line] = waysIn.map(\.from).uniqued().map {
                ($0 == id ? itself : context.mention($0, on: id)).marked(asGuess: !known.contains($0))
            }
            let start =
                entries.contains(screen.id) ? "the start".marked(asGuess: topology.isGuessed(entry: screen.id)) : nil
            return [
                [.anchor(screen.id)] + context.link(to: screen.id), .text(screen.title),
                hasImage ? [.screenshot(of: screen.id, alt: "Screenshot of \(screen.name)")] : [], .code(screen.type),
                .joining([.text(start)] + origins),
                .joining([.text(screen.summary)] + facts, with: " · "), context.source(screen.pageSource),
            ]
        }
        return Table(["Screen", "Title", "Screenshot", "Type", "Reached from", "Notes", "Source"], rows: rows)
    }

    private var transitions: Table {
        let moves = topology.moveIndices(within: id).map { context.graph.transitions[$0] }
        let rows = moves.map { move in
            [
                move.from == id ? itself : context.mention(move.from, on: id),
                .text(move.control.map { "“\($0)”" }),
                .joining([.text(move.trigger.map { "“\($0)”" }), .text(wording.occasion(of: move))]),
                .text(move.condition), .text(wording.manner(of: move)), landings(of: move), .code(move.passing),
                .text(move.summary), context.source(move.source),
            ]
        }
        return Table(["From", "Control", "Trigger", "Condition", "Move", "To", "Data", "Notes", "Source"], rows: rows)
    }

    private func landings(of move: Transition) -> Line {
        let all = topology.landings(of: move)
        let rest: Line = all.count > Self.mostLandings ? .text("\(all.count - Self.mostLandings) more") : []
        return .joining(all.prefix(Self.mostLandings).map { context.mention($0, on: id) } + [rest], with: " or ")
    }

    private var owners: [Line] {
        let atLaunch = context.roots(starting: id).map { root in
            let lifetime = topology.lifetime(of: root)
            let words =
                lifetime.owner == .parent
                ? "the app keeps it"
                : wording.ownership(lifetime, holder: "the app", kind: root.kind, style: root.style)
            return context.line([.text("Started at launch: \(words).")], from: lifetime.source)
        }
        let starts: [(parent: NodeID, words: String, source: SourcePosition?)] = topology.starts(of: id).map { start in
            let lifetime = topology.lifetime(of: start)
            let manner = topology.manner(of: start)
            let words = wording.ownership(
                lifetime, holder: "that parent", kind: manner.kind, style: manner.style)
            return (topology.owner(of: start.from), words, lifetime.source)
        }
        return atLaunch
            + starts.uniqued { [$0.parent.rawValue, $0.words] }.map { start in
                let parent = context.link(to: start.parent).marked(
                    asGuess: topology.isGuessed(parent: start.parent, of: id))
                let opening: Line = [.text("Started by ")] + parent
                return context.line(opening + [.text(": \(start.words).")], from: start.source)
            }
    }

    private var references: Table {
        func name(_ holder: Holder) -> Line {
            let parts: [Holder.Part: String] = [.viewModel: "view model of ", .presenter: "presenter of "]
            return .text(parts[holder.part]) + context.mention(holder.node, on: id)
        }
        let rows = context.references(from: id).map { reference in
            [
                name(reference.from), name(reference.to), .text(reference.strength.rawValue), .code(reference.via),
                context.source(reference.source),
            ]
        }
        return Table(["Holder", "Holds", "Reference", "Through", "Source"], rows: rows)
    }
}
