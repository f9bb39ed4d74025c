import FlowAnalysis
import FlowGraph
import FlowSupport

/// The page about one screen.
struct ScreenPage {
    let context: PageContext
    let screen: Graph.Screen

    private var topology: Topology { context.topology }

    var page: Page {
        let hasImage = context.screenshots.thumbnails[screen.id] != nil
        let sections = [
            [
                .paragraph(hasImage ? [.screenshot(of: screen.id, alt: "Screenshot of \(screen.name)")] : []),
                .paragraph(
                    context.hasSketch(screen.id) ? [.sketch(of: screen.id, alt: "Sketch of \(screen.name)")] : []),
                .bullets(facts),
            ],
            Block.section("From launch", [context.wayFromLaunch(to: screen.id)]),
            Block.section("Ways in", [table(of: context.ways.into(screen.id), isInward: true)]),
            Block.section(
                "Ways out", [table(of: context.ways.out(of: screen.id), isInward: false), .bullets(waysBack)]),
            Block.section("Deep links", [.bullets(deepLinks)]),
        ]
        return Page(
            id: .screen(screen.id), title: screen.name.visible, abstract: context.abstract(of: screen),
            blocks: sections.flatMap(\.self))
    }

    private var facts: [Line] {
        let link = context.source(screen.pageSource, namingFile: true)
        let facts: [(name: String, value: Line)] =
            [
                ("Title", .text(screen.title)), ("Type", .code(screen.type)),
                ("Coordinator", context.ownerLinks(of: screen.id)),
            ]
            + context.wording.facts(of: screen).map { ($0.name, .text($0.value)) }
            + [
                (
                    "Source",
                    link.isEmpty && context.graph.coverage != nil
                        ? .code(screen.pageSource.map { FilePath.name(of: $0.file) }) : link
                )
            ]
        return facts.filter { !$0.value.isEmpty }.map { [.strong("\($0.name):"), .text(" ")] + $0.value }
    }

    private func table(of moves: [ScreenMoves.Move], isInward: Bool) -> Block {
        let rows: [[Line]] = moves.map { move in
            let stated = move.transitions.first.map { context.graph.transitions[$0] }
            let occasion =
                move.after.map { "after \(topology.name(of: $0)) finishes" }
                ?? (move.origin == .unknown
                    ? "trigger unknown" : move.origin == .event ? "an event, on any screen of the flow" : nil)
            let meaning = context.graph.coverage == nil ? nil : SystemTrigger(move.trigger)?.rawValue
            let manner = Transition.phrase(kind: move.kind, style: stated.flatMap { topology.manner(of: $0).style })
            return [
                (isInward ? move.from : move.to).map(mention) ?? .text("launch"), .text(move.control.map { "“\($0)”" }),
                .joining([meaning.map(Line.text) ?? .code(move.trigger), .text(occasion)]),
                .text(move.conditions.joined(separator: ", ")),
                .text(manner.marked(asGuess: move.guessed)), context.source(move.source),
            ]
        }
        return .table(
            Table(
                [isInward ? "From" : "To", "Control", "Trigger", "Condition", "Move", "Source"], rows: rows.uniqued()))
    }

    private func mention(_ node: NodeID) -> Line {
        topology.screen(node) == nil ? context.mention(node, on: screen.id) : context.link(to: node)
    }

    private var waysBack: [Line] {
        topology.moves(from: screen.id).filter(\.kind.isBack).map { move in
            context.line(.text(context.wording.description(of: move).withCapital), from: move.source)
        }
    }

    private var deepLinks: [Line] {
        context.ways.deepLinks(to: screen.id).map { link in
            let pattern = Line.code(link.pattern).marked(asGuess: link.guessed)
            return context.line(.joining([pattern, .text(link.summary)], with: ": "), from: link.source)
        }
    }
}
