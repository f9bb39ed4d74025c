// A program written against the first release. It must compile and run as it is, so never edit it.
import FlowAnalysis
import FlowDescription
import FlowDocs
import FlowGraph
import FlowRendering
import FlowScanner
import FlowSyntax
import Foundation

let tour = Flow("Tour") {
    Coordinator("Tour", scope: .app) {
        for step in 1...2 {
            Screen("Step \(step)") {
                if step < 2 { Push("Step 2", on: "next") } else { Start("Help", as: .sheet, on: "help") }
            }
        }
    }
    Coordinator("Help") { Screen("Topics") { Finish(on: "close") } }
    DeepLink("tour://help", to: "Help")
}
let graph = try Graph(tour)
let topology = Topology(graph)
let topics = try topology.node(named: "Topics")
print("parents", topology.parents(of: topology.owner(of: topics)))
print("steps", Journeys(topology).fromLaunch(to: topics)?.steps.count ?? 0)
print("findings", Checker(options: CheckOptions(rules: ["no-exit": .off])).findings(in: topology).count)

let reread = try Graph(FlowReader(files: [FlowFile(path: "Tour.swift", text: FlowWriter(graph).text)]).flow())
print("same", reread.isSame(as: graph), try Graph(json: Array(graph.json.utf8)) == graph)

var options = ScanOptions()
options.helpers = ["showModally": .present]
let scan = try SourceScanner(options: options).scan(directory: "App")
print("scanned", scan.graph.screens.map(\.name).sorted(), scan.fileCount, scan.warnings.count)
print("drift", Drift().findings(design: scan.graph, code: scan.graph).count)

let diff = GraphDiff(old: Graph(name: "Tour"), new: graph)
print("added", diff.entries.allSatisfy { $0.change == .added })

let diagram = try Diagram(graph, options: Diagram.Options(view: .flow, direction: .topToBottom))
let picture = try diagram.layOut()
print("drawn", picture.svg(theme: .dark).contains("Topics"), Thumbnail(try picture.png()) != nil)
print("text", diagram.dot().contains("Topics"), diagram.mermaid().contains("Topics"))

let links = try SourceLinks(url: "https://example.com/blob/main")
let docs = Docs(graph, options: Docs.Options(format: .html, screenshots: Screenshots(), sourceLinks: links))
print("docs", try docs.write(to: "site").overview, try docs.staleFiles(in: "site").count)
print("explorer", try Explorer(graph).html().contains("Topics"))

// A new case in any of these enums would break its switch.
func cover(_ move: Transition, _ screen: Graph.Screen, _ view: Diagram.View, _ format: Diagram.Format) {
    switch move.kind {
    case .root, .push, .present, .tab, .detail, .embed, .show, .select, .pop, .popToRoot, .dismiss, .finish: break
    }
    switch move.origin {
    case .screen, .entry, .event, .unknown: break
    }
    switch screen.role {
    case .page, .container, .alert, .system: break
    }
    switch view {
    case .flow, .tree, .ownership: break
    }
    switch format {
    case .svg, .png, .pdf, .dot, .mermaid: break
    }
}

func cover(_ scan: ScanError, _ docs: DocsError, _ format: DocsFormat) {
    switch scan {
    case .unreadableFolder, .noSwiftFiles, .noCoordinators: break
    }
    switch docs {
    case .foreignFiles, .symbolicLink, .notAFolder, .newerManifest, .invalidSourceURL, .drawing, .file: break
    }
    switch format {
    case .markdown, .docc, .html: break
    }
}
