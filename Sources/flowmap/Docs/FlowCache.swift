import FlowGraph
import FlowSupport
import FlowSyntax
import Foundation

/// Keeps the graph of large flow files between runs: parsing them takes longer than all else in a rerun of `docs`.
///
/// There is one entry for each set of paths. One that is out of date, damaged or cannot be written is no error.
struct FlowCache {
    /// Smaller flows parse in a few milliseconds.
    private static let leastBytes: Int = 32 << 10

    private let folder: String
    private let path: String
    private let key: String

    init?(in directory: String?, files: [FlowFile], companions: [FlowFile], root: String, flowName: String?) {
        guard let directory, files.reduce(0, { $0 + $1.bytes.count }) >= Self.leastBytes else { return nil }
        folder = FilePath.join(directory, "flows")
        let place = [root, flowName.map { "=\($0)" } ?? ""] + files.map(\.path)
        path = FilePath.join(folder, ContentHash(place.joined(separator: "\0")).description)
        key = ([Release.version] + (files + companions).map { "\($0.path) \(ContentHash($0.bytes))" }).joined(
            separator: " ")
    }

    var graph: Graph? {
        guard let bytes = try? FileSystem.read(path), let end = bytes.offset(of: "\n") else { return nil }
        let json = Array(bytes[(end + 1)...])
        return bytes[...end].elementsEqual(header(for: json))
            ? try? JSONDecoder().decode(Graph.self, from: Data(json)) : nil
    }

    func store(_ graph: Graph) {
        let json = Array(JSON.text(graph, .compact).utf8)
        try? FileSystem.createDirectory(folder)
        try? FileSystem.write(header(for: json) + json, to: path)
    }

    private func header(for json: [UInt8]) -> [UInt8] { Array("\(ContentHash(key)) \(ContentHash(json))\n".utf8) }
}
