import FlowDescription
import FlowDocs
import FlowRendering
import FlowSupport
import Foundation
import TestSupport

/// A temporary folder with docs in a subfolder, so that a test can see anything that escapes.
struct DocsFolder {
    let outer: TemporaryFolder
    let name: String

    init(_ name: String = "docs", files: [String: String] = [:]) throws {
        outer = try TemporaryFolder(files)
        self.name = name
    }

    var path: String { "\(outer.path)/\(name)" }

    /// Without the manifest.
    var files: [String] { FileSystem.files(under: path).map { String($0.dropFirst(path.count + 1)) } }

    var contents: [String: String] { Dictionary(uniqueKeysWithValues: files.map { ($0, (try? read($0)) ?? "") }) }

    @discardableResult
    func generate(_ graph: Graph, _ options: Docs.Options = Docs.Options()) throws -> Docs.Report {
        try Docs(graph, options: options).write(to: path)
    }

    func stale(_ graph: Graph) throws -> [String] {
        try Docs(graph).staleFiles(in: path).map { "\($0.path) \($0.reason)" }
    }

    func read(_ file: String) throws -> String { try outer.read("\(name)/\(file)") }

    func write(_ text: String, to file: String) throws { try outer.write(text, to: "\(name)/\(file)") }

    func remove(_ file: String) throws { try FileSystem.removeItem("\(path)/\(file)") }
}

/// A main coordinator that starts a one-screen child for each name.
func app(children: [String], trigger: String = "go") throws -> Graph {
    try Graph(
        Flow("App") {
            Coordinator("Main") { Screen("Menu") { for name in children { Start(name, as: .push) } } }
            for name in children {
                Coordinator(name) { Screen("Page") { Finish(on: name == children.last ? trigger : "go") } }
            }
        })
}
