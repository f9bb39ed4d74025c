import FlowAnalysis
import FlowGraph
import FlowSupport

/// The pages about the app as a whole.
extension PageContext {
    /// Past this many screens no layout of the whole flow fits a column, so none is tried.
    private static let mostScreensInWholeFlow: Int = 30

    var overviewPage: Page {
        let names = topology.launchPoints.map { topology.name(of: $0.to) }
        let tree = Figure(
            subject: .tree,
            alt: "Which coordinator of \(graph.name) starts which, beginning with \(listed(names, limit: 5)).")
        let flow = Figure(
            subject: .wholeFlow, alt: "Every screen of \(graph.name), and the moves between them.",
            heading: "The whole flow")
        let launches = topology.launchPoints.map { root in
            line(link(to: root.to) + [.text(" \(wording.description(of: root))")], from: root.source)
        }
        let rows = graph.coordinators.filter { !$0.implied }.map { coordinator in
            [
                link(to: coordinator.id), .text(abstract(of: coordinator)),
                .joining(parentLinks(of: coordinator.id)),
            ]
        }
        let indexes: [Line] = [
            [.link("Screens", to: .page(.screens)), .text(" (\(screensWithPages.count))")],
            [.link("Deep links", to: .page(.deepLinks)), .text(" (\(graph.deepLinks.count))")],
            [.link("Findings", to: .page(.findings)), .text(" (\(findings.count))")],
        ]
        let map = Figure(
            subject: .map, alt: "The map of \(graph.name): each screen, and the moves that lead on from it.")
        let hasGaps = !graph.unresolved.isEmpty || graph.unplaced?.isEmpty == false || !unreachedScreens.isEmpty
        let gaps: Line = hasGaps ? [.link("Findings", to: .page(.findings)), .text(" lists what is missing.")] : []
        let sentences: [Line] = [.text(wording.appSize), .text(wording.coverage), gaps, .text(wording.guesses)]
        var blocks: [Block] = [
            .paragraph(.joining(sentences, with: " ")), .figure(map),
            .paragraph(.joining(indexes, with: " · ")),
        ]
        if topology.hasCoordinators {
            let opening: Line = .joining(launches, with: "; ") + [.text(".")]
            blocks += Block.section("Coordinator tree", [.paragraph(opening), .figure(tree)])
        } else if let all = graph.coordinators.first {
            blocks.append(.paragraph([.link("One page", to: destination(of: all.id)), .text(" lists every move.")]))
        }
        if (graph.coordinators.count > 1 || !topology.hasCoordinators)
            && (1...Self.mostScreensInWholeFlow).contains(graph.screens.count)
        {
            blocks.append(.figure(flow))
        }
        blocks += Block.section("Coordinators", [.table(Table(["Coordinator", "Summary", "Started by"], rows: rows))])
        if topology.hasCoordinators, let implied = graph.coordinators.first(where: \.implied) {
            blocks.append(.paragraph(link(to: implied.id) + [.text(" has the screens that no coordinator shows.")]))
        }
        return Page(id: .overview, title: graph.name.visible, abstract: appAbstract, blocks: blocks)
    }

    var screensPage: Page {
        let screens = screensWithPages
        let keys = screens.map { $0.name.lowercased() }
        let rows = keys.indices.sorted { (keys[$0], $0) < (keys[$1], $1) }.map { index in
            let screen = screens[index]
            return [
                link(to: screen.id), .text(screen.title == screen.name && graph.coverage != nil ? nil : screen.title),
                ownerLinks(of: screen.id), .code(screen.type),
                .text(screen.summary),
                source(screen.pageSource),
            ]
        }
        let table = Table(["Screen", "Title", "Coordinator", "Type", "Summary", "Source"], rows: rows)
        let abstract =
            "Every screen by name" + (topology.hasCoordinators ? ", with the coordinator that shows it." : ".")
        return Page(id: .screens, title: "Screens", abstract: abstract, blocks: [.table(table)])
    }

    var deepLinksPage: Page {
        let abstract =
            graph.deepLinks.isEmpty ? "No deep link is known." : "The URLs that open the app, and where each leads."
        return Page(id: .deepLinks, title: "Deep links", abstract: abstract, blocks: [table(of: graph.deepLinks)])
    }

    var findingsPage: Page {
        var blocks: [Block] = []
        var counts: [String] = []
        for (severity, title) in [(Finding.Severity.error, "Errors"), (.warning, "Warnings"), (.note, "Notes")] {
            let group = findings.filter { $0.severity == severity }
            if !group.isEmpty { counts.append(counted(group.count, severity.rawValue)) }
            blocks += Block.section(title, group.flatMap(explanation))
        }
        let gaps = graph.unresolved.map { located(.text($0.message), at: $0.source) }
        if !gaps.isEmpty {
            let caution: Line = .text("The scan could not follow these calls, so the pages may lack their moves.")
            blocks += Block.section("Not followed", [.paragraph(caution), .bullets(gaps)])
        }
        let unplaced = (graph.unplaced ?? []).map { located(.code($0.type), at: $0.source) }
        if !unplaced.isEmpty {
            let caution: Line = .text("These types look like screens, but the scan found no way to them.")
            blocks += Block.section("Not placed", [.paragraph(caution), .bullets(unplaced)])
        }
        let unreached = unreachedScreens.map { link(to: $0.id) }
        if !unreached.isEmpty {
            let caution: Line = .text(
                "These screens are on the map, but no known way leads to them from launch or a deep link.")
            blocks += Block.section("Not reached", [.paragraph(caution), .bullets(unreached)])
        }
        let found = counts.isEmpty ? "no leak, dead end or other fault" : listed(counts)
        return Page(id: .findings, title: "Findings", abstract: "The checks found \(found).", blocks: blocks)
    }

    /// In a declared flow, the rule `unreachable` reports these.
    private var unreachedScreens: [Graph.Screen] { graph.coverage == nil ? [] : graph.unreachedScreens }

    private func explanation(of finding: Finding) -> [Block] {
        let proof = finding.notes.map { located(.text($0.message), at: $0.source) }
        return [
            .paragraph(located([.strong(finding.rule), .text(": \(finding.message)")], at: finding.source)),
            proof.count > 1 ? .steps(proof) : .bullets(proof),
        ]
    }

    /// Names the file even without a source URL: a finding is of little use without it.
    private func located(_ line: Line, at position: SourcePosition?) -> Line {
        guard let file = position?.file, !file.isEmpty else { return line }
        let link = source(position, namingFile: true)
        return line + [.text(" (")] + (link.isEmpty ? .code(FilePath.name(of: file)) : link) + [.text(")")]
    }
}
